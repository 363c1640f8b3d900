package web

import (
	"net/netip"
	"runtime"
	"strings"
	"testing"
)

func TestEachDeviceIsOfferedOnlyWhatItCanRun(t *testing.T) {
	all := []build{{system: "linux"}, {system: "darwin"}, {system: "windows"}}
	for agent, want := range map[string]string{
		"Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36":  "",
		"Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36":         "",
		"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148":           "",
		"Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36":   "",
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36":  "windows",
		"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605": "darwin",
		"Mozilla/5.0 (X11; Ubuntu; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0":                                   "linux",
	} {
		suited := listFor(agent, netip.AddrPort{}, all).Suited

		if got := strings.Join(each(suited, func(b build) string { return b.system }), " "); got != want {
			t.Errorf("%s is offered %q, want %q", agent, got, want)
		}
	}
}

func TestCommandsStartEachKindOfFile(t *testing.T) {
	for b, want := range map[build]string{
		{Name: "maze-linux-amd64", system: "linux"}:                "chmod +x maze-linux-amd64\n./maze-linux-amd64 join 10.0.4.7:6293",
		{Name: "maze-windows-amd64.exe", system: "windows"}:        `.\maze-windows-amd64.exe join 10.0.4.7:6293`,
		{Name: "maze_1.2.0_windows_arm64.zip", system: "windows"}:  "tar -xf maze_1.2.0_windows_arm64.zip\n" + `.\maze join 10.0.4.7:6293`,
		{Name: "maze_1.2.0_darwin_arm64.tar.gz", system: "darwin"}: "tar -xf maze_1.2.0_darwin_arm64.tar.gz\nxattr -d com.apple.quarantine maze\n./maze join 10.0.4.7:6293",
	} {
		if got := b.Commands("10.0.4.7:6293"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestGetSaysHowToJoinThisGame(t *testing.T) {
	t.Parallel()
	agent := map[string]string{"linux": "Linux", "darwin": "Macintosh", "windows": "Windows"}[runtime.GOOS]
	teacher := host(t)

	page := string(teacher.get("/get", "Accept", "text/html", "User-Agent", agent).body)

	if want := " join " + teacher.gateway.session.View().Address.String() + "</pre>"; !strings.Contains(page, want) {
		t.Errorf("it lacks %q:\n%s", want, page[strings.Index(page, "<body")+1:])
	}
}
