package manual

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

var (
	link        = regexp.MustCompile(`(?:\]\(|src="|href=")([^)"\s]+)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// anchors names the headings as GitHub does.
func anchors(page Page) []string {
	var names []string
	for _, found := range heading.FindAllStringSubmatch(page.Prose(), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return names
}

func mustRead(t *testing.T) []Page {
	t.Helper()
	pages, err := Pages(root)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestLinksLeadSomewhereAndReachEveryFile(t *testing.T) {
	pages, headings, reached := mustRead(t), map[string][]string{}, map[string]bool{}
	for _, page := range pages {
		headings[page.Path] = anchors(page)
	}
	for _, page := range pages {
		for _, found := range link.FindAllStringSubmatch(page.Prose(), -1) {
			if strings.HasPrefix(found[1], "https://") {
				continue
			}
			file, anchor, _ := strings.Cut(found[1], "#")
			target := path.Join(path.Dir(page.Path), cmp.Or(file, path.Base(page.Path)))
			if _, err := os.Stat(filepath.Join(root, target)); err != nil || anchor != "" && !slices.Contains(headings[target], anchor) {
				t.Errorf("%s: the link %s leads nowhere", page.Path, found[1])
			}
			if target != page.Path {
				reached[target] = true
			}
		}
	}
	pictures, err := os.ReadDir(filepath.Join(root, "docs/images"))
	if err != nil {
		t.Fatal(err)
	}
	for _, picture := range pictures {
		if !reached["docs/images/"+picture.Name()] {
			t.Errorf("no page shows %s", picture.Name())
		}
	}
	for _, page := range pages[1:] {
		if !reached[page.Path] {
			t.Errorf("no page links to %s", page.Path)
		}
	}
}

func TestEveryFlagIsInTheManual(t *testing.T) {
	list, err := os.ReadFile(filepath.Join(root, "cmd/inlay/testdata/flags.list"))
	if err != nil {
		t.Fatal(err)
	}
	flag := regexp.MustCompile(`--[a-z][a-z-]*`)
	var described []string
	for _, page := range mustRead(t) {
		described = append(described, flag.FindAllString(page.Prose(), -1)...)
	}
	flags := flag.FindAllString(string(list), -1)
	if len(flags) == 0 {
		t.Fatal("the list has no flags")
	}
	for _, name := range flags {
		if !slices.Contains(described, name) {
			t.Errorf("no page describes %s", name)
		}
	}
}
