package main

import (
	"cmp"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/convert"
)

func convertCommand() *cobra.Command {
	var (
		in  input
		out output
		to  string
	)
	cmd := &cobra.Command{
		Use:   "convert PUZZLE --to FORMAT",
		Short: "Write a puzzle in another format",
		Long: `Write a puzzle in another format: toml or json for Inlay, xmpuzzle for BurrTools, dlx for
exact-cover programs, cnf for SAT solvers, or lp for integer programming solvers.
With --tiles, PUZZLE is a bitmap.`,
		Example: `  inlay convert soma --to json
  inlay convert sprite.png --tiles plates -o sprite.toml
  inlay convert map.txt --tiles 1,2,4,8 -o map.lp`,
		Args: arguments("PUZZLE"),
		RunE: action(func(args []string) error {
			if to == "" && out.path == "" {
				return words.Errorf("convert needs --to FORMAT or -o FILE")
			}
			formats := convert.Formats()
			if to != "" {
				formats = []string{out.fileFormat()} // the extension does not matter
			}
			if err := out.prepare(formats, args[0], in.tiles); err != nil {
				return err
			}
			p, err := in.load(args[0])
			if err != nil {
				return err
			}
			write := func(w io.Writer) error { return inlay.Write(w, p, cmp.Or(to, out.fileFormat())) }
			if out.path == "" {
				return write(os.Stdout)
			}
			return out.save(write)
		}),
	}
	cmd.Flags().SortFlags = false
	choiceFlag(cmd, &to, "to", "the format to write", convert.Formats()...)
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "write to `FILE`, by default in the format of its extension")
	in.addFlags(cmd)
	in.addBitmapFlags(cmd)
	return cmd
}
