package main

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/inlay/inlay/internal/testkit/apilist"
)

func TestTheFlagsOnlyGrow(t *testing.T) {
	var offered []string
	for _, cmd := range rootCommand(nil).Commands() {
		offered = append(offered, cmd.Name())
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			offered = append(offered, strings.TrimSuffix(cmd.Name()+" --"+flag.Name+" -"+flag.Shorthand, " -"))
		})
	}
	apilist.Keep(t, "testdata/flags.list", offered)
}
