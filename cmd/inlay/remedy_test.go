package main

import (
	"go/scanner"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/inlay/inlay/puzzle"
)

// librarySources returns, by path, the files whose words reach programs and the page.
func librarySources(t *testing.T) map[string]string {
	exempt := []string{"cmd", "bench", "release", "docs"}
	module, sources := os.DirFS("../.."), map[string]string{}
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (slices.Contains(exempt, name) || slices.Contains([]string{".git", "testdata", "node_modules"}, entry.Name())):
			return fs.SkipDir
		case slices.Contains([]string{".go", ".ts", ".tsx", ".toml"}, path.Ext(name)) && !strings.HasSuffix(name, "_test.go"):
			text, err := fs.ReadFile(module, name)
			sources[name] = string(text)
			return err
		}
		return nil
	})
	if err != nil || sources["load.go"] == "" {
		t.Fatal("the library's sources were not found:", err)
	}
	return sources
}

func commandsAndFlags() (commands, flags []string) {
	for _, cmd := range rootCommand(io.Discard).Commands() {
		commands = append(commands, cmd.Name())
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { flags = append(flags, flag.Name) })
	}
	return commands, flags
}

func stringLiterals(source string) (literals []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if kind == token.STRING {
			literals = append(literals, text)
		}
	}
	return literals
}

func TestOnlyTheCommandNamesFlagsAndCommands(t *testing.T) {
	commands, flags := commandsAndFlags()
	named := regexp.MustCompile(`--(` + strings.Join(flags, "|") + `)\b|\binlay (` + strings.Join(commands, "|") + `)\b| -o `)
	styleVariable := regexp.MustCompile(`(var\(|Property\(")--[\w-]+|"--[\w-]+":`)
	sources := librarySources(t)
	delete(sources, "internal/web/page/src/static/signs.tsx") // it tells how to start the installed command
	for name, source := range sources {
		if path.Ext(name) == ".go" {
			source = strings.Join(stringLiterals(source), "\n")
		}
		for line := range strings.Lines(styleVariable.ReplaceAllString(source, "")) {
			if named.MatchString(line) {
				t.Errorf("%s should advise in plain words, with a puzzle.Remedy: %s", name, line)
			}
		}
	}
}

func TestEveryRemedyIsSomethingToType(t *testing.T) {
	_, flags := commandsAndFlags()
	call, word := regexp.MustCompile(`words\.(Set\("[^"]+"|SetAny\([^)]+)`), regexp.MustCompile(`"([^"]+)"`)
	settings := map[string]bool{}
	for _, source := range librarySources(t) {
		for _, quoted := range word.FindAllStringSubmatch(strings.Join(call.FindAllString(source, -1), " "), -1) {
			settings[quoted[1]] = true
		}
	}
	for setting := range settings {
		if spellings[setting] == "" && !slices.Contains(flags, setting) {
			t.Errorf("no flag is called %q", setting)
		}
	}
	for setting := range spellings {
		if !settings[setting] {
			t.Errorf("no remedy names %q", setting)
		}
	}
}

func TestARemedyAsFlags(t *testing.T) {
	for want, remedy := range map[string]*puzzle.Remedy{
		"":                                nil,
		" with --from grid":               {Settings: []string{"format"}, Values: []string{"grid"}},
		" with --from":                    {Settings: []string{"format"}, Values: []string{"grid", "bitmap"}},
		" with --layer":                   {Settings: []string{"layer"}, Values: []string{"Back wall"}},
		` with "inlay mosaic" or --solid`: {Settings: []string{"mosaic", "solid"}},
	} {
		if got := withFlags(remedy); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
