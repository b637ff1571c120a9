package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A parsedFlag is a flag whose text a function checks and stores.
type parsedFlag struct {
	kind  string
	parse func(string) error
}

func (f parsedFlag) Set(text string) error { return f.parse(text) }
func (f parsedFlag) Type() string          { return f.kind }
func (f parsedFlag) String() string        { return "" }

// choiceFlag adds a flag that takes one of a few words, in any case.
func choiceFlag[Word ~string](cmd *cobra.Command, target *Word, name, usage string, choices ...string) {
	listed := words.List(choices, "or")
	cmd.Flags().Var(parsedFlag{"WORD", func(text string) error {
		word := strings.ToLower(text)
		if !slices.Contains(choices, word) {
			return errors.New("use " + listed)
		}
		*target = Word(word)
		return nil
	}}, name, usage+": "+listed)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // fails only for an unknown flag
}

func numberFlag[N int | uint64](target *N, least, most uint64) parsedFlag {
	return parsedFlag{"N", func(text string) error {
		n, err := strconv.ParseUint(text, 10, 64)
		switch {
		case errors.Is(err, strconv.ErrRange) || n > most:
			return fmt.Errorf("the limit is %d", most)
		case err != nil || n < least:
			return fmt.Errorf("use a whole number of at least %d", least)
		}
		*target = N(n)
		return nil
	}}
}

// timeFlag takes a length of time. A bare number is seconds.
func timeFlag(target *time.Duration) parsedFlag {
	return parsedFlag{"TIME", func(text string) (err error) {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		if *target, err = time.ParseDuration(text); err != nil || *target <= 0 {
			return errors.New("use a time above zero, such as 500ms, 10s or 1h30m")
		}
		return nil
	}}
}

func shardFlag(target *puzzle.Shard) parsedFlag {
	return parsedFlag{"K/N", func(text string) error {
		k, n, _ := strings.Cut(text, "/")
		number, badNumber := strconv.Atoi(strings.TrimSpace(k))
		of, badOf := strconv.Atoi(strings.TrimSpace(n))
		if badNumber != nil || badOf != nil || number < 1 || number > of {
			return errors.New("use K/N with K from 1 to N, such as 3/64")
		}
		*target = puzzle.Shard{Number: number, Of: of}
		return nil
	}}
}

func sizeFlag(target *int64) parsedFlag {
	return parsedFlag{"SIZE", func(text string) error {
		bytes, err := humanize.ParseBytes(text)
		if err != nil || bytes == 0 || bytes > math.MaxInt64 {
			return errors.New("use a size above zero, such as 500MB or 2GiB")
		}
		*target = int64(bytes)
		return nil
	}}
}

// excludedFlags is the annotation of a flag that lists those which cannot go with it.
const excludedFlags = "excludes"

// exclude refuses a flag together with any of the others.
func exclude(cmd *cobra.Command, flag string, others ...string) {
	_ = cmd.Flags().SetAnnotation(flag, excludedFlags, slices.Concat(cmd.Flag(flag).Annotations[excludedFlags], others)) // the flag is there
}

// refuseClashes stands in for cobra's groups of flags, which take --all=false for --all.
func refuseClashes(cmd *cobra.Command) (err error) {
	isOn := func(flag *pflag.Flag) bool {
		return flag.Changed && (flag.Value.Type() != "bool" || flag.Value.String() == "true")
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		for _, other := range flag.Annotations[excludedFlags] {
			if isOn(cmd.Flag(other)) && isOn(flag) && err == nil {
				err = fmt.Errorf("--%s cannot go with --%s", flag.Name, other)
			}
		}
	})
	return err
}
