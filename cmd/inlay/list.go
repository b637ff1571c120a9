package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay/internal/model/catalog"
)

func listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the built-in puzzles and piece sets",
		Long: `List the built-in puzzles and piece sets.

A puzzle's name can stand for PUZZLE in any command. A set's name goes in a puzzle file, as in
sets = ["pentominoes"].`,
		Args:              arguments(),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: action(func([]string) error {
			if asJSON {
				return writeJSON(os.Stdout, map[string][]listEntry{"puzzles": listEntries(catalog.Puzzles()), "sets": listEntries(catalog.Sets())})
			}
			table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
			section := func(heading string, entries []catalog.Entry) {
				fmt.Fprintln(table, heading)
				for _, entry := range entries {
					fmt.Fprintf(table, "  %s\t%s\n", entry.Name, entry.Summary)
				}
			}
			section("Puzzles", catalog.Puzzles())
			section("\nPiece sets", catalog.Sets())
			return table.Flush()
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

type listEntry struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
}

func listEntries(entries []catalog.Entry) (listed []listEntry) {
	for _, entry := range entries {
		listed = append(listed, listEntry{entry.Name, entry.Summary})
	}
	return listed
}
