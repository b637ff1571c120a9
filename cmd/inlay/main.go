// Inlay fits pieces into a region. Run "inlay help" for its commands.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// An exitCode ends the program. As an error, it says that all there is to say has been printed.
type exitCode int

const (
	exitAnswer exitCode = iota
	exitImpossible
	exitBadInput
	exitStopped
	exitFailure
)

func (code exitCode) Error() string { return fmt.Sprintf("exit status %d", int(code)) }

func main() {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe becomes an error, so that the run can tidy up
	postponeFirstCollection()
	os.Exit(int(execute(os.Args[1:], os.Stdout)))
}

// postponeFirstCollection lets the heap grow to 8 MB, and not 4, before the collector first runs. To start
// it takes longer than to fill those pages, and most short runs then end without it.
func postponeFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(200)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

// execute holds back what cobra itself prints (help, the version and completions), since cobra drops
// some failed writes and returns others as if they were mistakes on the command line.
func execute(args []string, stdout io.Writer) exitCode {
	var held bytes.Buffer
	root := rootCommand(&held, args...)
	root.SetArgs(args)
	code := exitWith(root.Execute())
	if _, err := held.WriteTo(stdout); err != nil && !isClosedPipe(err) {
		complain(err)
		return exitFailure
	}
	return code
}

var commands = map[string]func() *cobra.Command{
	"assemble": assembleCommand, "challenges": challengesCommand, "check": checkCommand, "convert": convertCommand, "count": countCommand,
	"cover": coverCommand, "generate": generateCommand, "hint": hintCommand, "list": listCommand, "merge": mergeCommand,
	"mosaic": mosaicCommand, "serve": serveCommand, "show": showCommand, "slurm": slurmCommand, "solve": solveCommand,
}

// rootCommand has only the command that the arguments start with, if there is one, since setting up all
// the flags would be a tenth of a short run.
func rootCommand(out io.Writer, args ...string) *cobra.Command {
	root := &cobra.Command{
		Use:   "inlay",
		Short: "Fit pieces into a region",
		Long: `Inlay fits pieces into a region: it solves, lists and counts packing puzzles of squares,
cubes, hexagons, triangles, balls and prisms, matches the edges of jigsaws, assembles real ones from
photographs, and covers bitmaps with the fewest or cheapest tiles.

PUZZLE is a file, a name from "inlay list", or - for standard input.

Exit codes: 0 an answer or a count, 1 impossible or a wrong answer, 2 bad input or usage,
3 stopped before the end, 4 the system failed.`,
		Example: `  inlay solve pentominoes-6x10
  inlay solve soma -o soma.svg
  inlay count bedlam
  inlay cover cave --tiles rectangles`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(out) // before the completion commands are made, which keep it
	root.SetVersionTemplate("inlay {{.Version}}\n")
	if len(args) > 0 && commands[args[0]] != nil {
		root.AddCommand(commands[args[0]]())
		return root
	}
	for _, command := range commands {
		root.AddCommand(command()) // cobra sorts them
	}
	refuseUnknownTopics(root)
	suggestOnlyNearCommands(root)
	return root
}

// suggestOnlyNearCommands allows one slip of typing. Cobra counts a swap of neighbours as two, and
// by allowing two it would offer "list" for "test".
func suggestOnlyNearCommands(root *cobra.Command) {
	root.SuggestionsMinimumDistance = 1
	for _, cmd := range root.Commands() {
		for i := range len(cmd.Name()) - 1 {
			swapped := []byte(cmd.Name())
			swapped[i], swapped[i+1] = swapped[i+1], swapped[i]
			cmd.SuggestFor = append(cmd.SuggestFor, string(swapped))
		}
	}
}

// refuseUnknownTopics makes cobra's own commands treat a wrong argument as a mistake. Left alone,
// they print a page of help and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// action adapts a command's work to cobra, and turns its error into an exit code. Any other error
// that comes out of cobra is therefore a mistake on the command line.
func action(work func(args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := refuseClashes(cmd); err != nil {
			return err
		}
		err := work(args)
		if err == nil || isClosedPipe(err) {
			return nil
		}
		if code, printed := errors.AsType[exitCode](err); printed {
			return code
		}
		complain(err)
		if _, usersFault := errors.AsType[*puzzle.Error](err); usersFault {
			return exitBadInput
		}
		return exitFailure
	}
}

func exitWith(err error) exitCode {
	if code, printed := errors.AsType[exitCode](err); printed || err == nil {
		return code
	}
	// Cobra spreads its suggestions over several lines.
	complain(errors.New(strings.Join(strings.Fields(strings.Replace(err.Error(), "\n\nDid you mean this?", "; did you mean:", 1)), " ")))
	return exitBadInput
}

func complain(err error) {
	message := err.Error()
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		message += withFlags(fault.Remedy)
	}
	fmt.Fprintln(os.Stderr, "inlay:", render.Printable(message))
}

// arguments accepts exactly the named arguments.
func arguments(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s needs %s; see \"%s --help\"", cmd.Name(), strings.Join(names[len(args):], " and "), cmd.CommandPath())
		case len(args) > len(names):
			return fmt.Errorf("%s has no use for %q; see \"%s --help\"", cmd.Name(), args[len(names)], cmd.CommandPath())
		}
		return nil
	}
}
