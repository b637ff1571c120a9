package browser_test

import (
	"os"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// axeScript is axe-core, which "npm ci" installs with the page's tools.
var axeScript = sync.OnceValues(func() ([]byte, error) {
	return os.ReadFile("../../internal/web/page/node_modules/axe-core/axe.min.js")
})

// violationsScript runs every rule in the light theme. In the dark, only the colours can differ.
const violationsScript = `axe.run({ resultTypes: ["violations"], ...(matchMedia("(prefers-color-scheme: dark)").matches && { runOnly: ["color-contrast", "link-in-text-block"] }) }).then(({ violations }) => violations.flatMap(({ id, nodes }) =>
	nodes.slice(0, 3).map(({ target, failureSummary }) => id + " at " + target + ": " + failureSummary)))`

// audit checks what the page shows now: that it fits the window's width, and its names, roles and contrast in both themes.
func (b *tab) audit(screen string) {
	b.t.Helper()
	if wide := evaluate[int](b, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); wide > 0 {
		b.t.Errorf("%s is %d pixels wider than the window", screen, wide)
	}
	axe, err := axeScript()
	if err != nil {
		if os.Getenv("CI") == "true" {
			b.t.Fatal(err)
		}
		b.t.Logf("%s is not checked by axe-core: %v", screen, err)
		return
	}
	if !evaluate[bool](b, `"axe" in window`) {
		evaluate[chromedp.Void](b, string(axe)+";undefined")
	}
	for _, theme := range []string{"dark", "light"} {
		b.theme(theme)
		b.saveScreenshot(screen + "-" + theme)
		for _, violation := range evaluate[[]string](b, violationsScript) {
			b.t.Errorf("%s, %s: %s", screen, theme, violation)
		}
	}
}

// inBothForms follows a user's way through the page on a phone, from an empty store.
func inBothForms(t *testing.T, journey func(*tab)) {
	t.Run("served", func(t *testing.T) {
		b := openPage(t)
		b.phone()
		journey(b)
	})
	t.Run("static", func(t *testing.T) {
		b := newHost(t).open()
		b.phone()
		journey(b)
	})
}

func TestFirstScreenIsAccessible(t *testing.T) {
	t.Parallel()
	inBothForms(t, func(b *tab) {
		b.waitText("Solved")
		b.audit("first")
	})
}
