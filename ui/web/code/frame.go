package code

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"maze/internal/contest/script"
)

// framePolicy is what keeps a program in: the frame has no origin, and may load nothing. A
// worker that is made from a blob inherits it, and has no document to navigate.
const framePolicy = "sandbox allow-scripts; default-src 'none'; script-src 'sha256-%s' 'unsafe-eval'; worker-src blob:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'self'"

// frameScript starts a worker for each pair of ports that the page sends: one is the worker's, and
// the other ends it. Each has an address of its own, since a program can revoke that.
var frameScript = sync.OnceValue(func() string {
	work, _ := Files.ReadFile("page/worker.js") // it is embedded
	worker := fmt.Sprintf(`(() => {"use strict"; %s %s worker.work(runtime.Program, %s)})()`,
		asVariable("runtime", script.JavaScript), asVariable("worker", string(work)), quoted(script.Python))
	return fmt.Sprintf(`const script = new Blob([%s], {type: "text/javascript"});
onmessage = ({source, ports: [work, control]}) => {
  if (source !== parent) return;
  const address = URL.createObjectURL(script), worker = new Worker(address);
  const end = () => { worker.terminate(); URL.revokeObjectURL(address); control.close(); removeEventListener("pagehide", end); };
  addEventListener("pagehide", end);
  worker.postMessage(null, [work]);
  control.onmessage = end;
  control.postMessage(null);
};`, quoted(worker))
})

// asVariable makes a module a plain script, since browsers disagree on how such a frame starts a module.
func asVariable(name, module string) []byte {
	return api.Transform(module, api.TransformOptions{Format: api.FormatIIFE, GlobalName: name, MinifyWhitespace: true}).Code
}

func quoted(text string) []byte {
	literal, _ := json.Marshal(text) // which takes any string, and escapes "<"
	return literal
}

// ServeFrame sends the frame in which programs run.
func ServeFrame(w http.ResponseWriter, _ *http.Request) {
	sum := sha256.Sum256([]byte(frameScript()))
	w.Header().Set("Content-Security-Policy", fmt.Sprintf(framePolicy, base64.StdEncoding.EncodeToString(sum[:])))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = fmt.Fprintf(w, "<!doctype html><script>%s</script>", frameScript()) // the browser has gone
}
