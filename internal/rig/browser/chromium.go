package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"maze/internal/rig/lan"
)

// ErrUnavailable means that this machine has no Chromium.
var ErrUnavailable = errors.New("no chromium on the PATH")

// A Browser is one Chromium with an empty profile, which its tabs share. It is driven over pipes.
type Browser struct {
	// Downloads is where files are saved, as for a user: one that Chromium holds back never gets its name.
	Downloads string

	ctx   context.Context
	close func()
}

// Start runs Chromium on host. As root, chromedp turns its sandbox off.
func Start(host *lan.Host) (*Browser, error) {
	return start(host, chromedp.Flag("no-proxy-server", true))
}

// StartBehind is Start for a browser that sends everything through a proxy, given as HOST:PORT.
func StartBehind(host *lan.Host, proxy string) (*Browser, error) {
	return start(host, chromedp.ProxyServer(proxy))
}

func start(host *lan.Host, route chromedp.ExecAllocatorOption) (*Browser, error) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		return nil, ErrUnavailable
	}
	profile, err := os.MkdirTemp("", "maze-chromium")
	if err != nil {
		return nil, err
	}
	downloads := filepath.Join(profile, "downloads")
	// A second download would otherwise wait for the user to allow it.
	preferences := fmt.Appendf(nil, `{"download":{"default_directory":%q},"profile":{"default_content_setting_values":{"automatic_downloads":1}}}`, downloads)
	if err := os.CopyFS(profile, fstest.MapFS{"Default/Preferences": {Data: preferences}}); err != nil {
		return nil, errors.Join(err, os.RemoveAll(profile))
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program),
		chromedp.UserDataDir(profile),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Half of its start would go on processes that no page uses, such as the address bar's.
		chromedp.Flag("disable-features", "Translate,OptimizationHints,MediaRouter,SpareRendererForSitePerProcess,"+
			"PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"),
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("in-process-gpu", true),
		chromedp.Flag("disable-software-rasterizer", true),
		chromedp.Flag("disable-component-extensions-with-background-pages", true),
		route,
		chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
			onHost := host.Command(cmd.Path, cmd.Args[1:]...)
			cmd.Path, cmd.Args, cmd.Err = onHost.Path, onHost.Args, onHost.Err
		}),
	})
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	b := &Browser{downloads, ctx, func() { cancel(); stop(); _ = os.RemoveAll(profile) }}
	if err := chromedp.Do(ctx); err != nil {
		b.Close()
		return nil, fmt.Errorf("start %s: %w", program, err)
	}
	return b, nil
}

// Close ends the browser, and removes its profile.
func (b *Browser) Close() { b.close() }

// Open loads url in a window of its own, so that every tab gets frames.
// The scripts run in each of its pages, before the page's own.
func (b *Browser) Open(url string, device Device, scripts ...string) (*Tab, error) {
	ctx, cancel := chromedp.NewContext(b.ctx)
	t := &chromiumTab{ctx: ctx, close: cancel}
	err := chromedp.Listen(ctx, t.note)
	if err == nil {
		err = t.Emulate(device)
	}
	if err == nil && len(scripts) > 0 {
		err = t.do(call(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: strings.Join(scripts, ";\n")}))
	}
	if err == nil {
		err = t.Go(url)
	}
	if err != nil {
		t.Close()
		return nil, fmt.Errorf("open %s: %w", url, err)
	}
	return &Tab{t}, nil
}
