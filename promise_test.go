package inlay_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/testkit/apilist"
)

func TestTheExportedAPIOnlyGrows(t *testing.T) {
	var api []string
	for _, path := range append(must(filepath.Glob("*.go")), must(filepath.Glob("puzzle/*.go"))...) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file := must(parser.ParseFile(token.NewFileSet(), path, nil, 0))
		ast.FileExports(file)
		for _, line := range exports(file) {
			api = append(api, file.Name.Name+": "+line)
		}
	}
	apilist.Keep(t, "testdata/api.list", api)
}

func exports(file *ast.File) (lines []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			if receiver := typesOf(n.Recv); receiver == "()" || ast.IsExported(strings.Trim(receiver, "(*)")) {
				lines = append(lines, fmt.Sprint("func ", strings.TrimPrefix(receiver+" ", "() "), n.Name, typesOf(n.Type.Params), " ", typesOf(n.Type.Results)))
			}
		case *ast.ValueSpec:
			for i, name := range n.Names {
				line := fmt.Sprint("value ", name)
				if i < len(n.Values) {
					line += " = " + types.ExprString(n.Values[i])
				}
				lines = append(lines, line)
			}
		case *ast.TypeSpec:
			record, ok := n.Type.(*ast.StructType)
			if !ok {
				lines = append(lines, fmt.Sprint("type ", n.Name, " ", types.ExprString(n.Type)))
				break
			}
			for _, field := range record.Fields.List {
				if field.Names == nil {
					lines = append(lines, fmt.Sprint("type ", n.Name, " embeds ", types.ExprString(field.Type)))
				}
				for _, name := range field.Names {
					lines = append(lines, fmt.Sprint("field ", n.Name, ".", name, " ", types.ExprString(field.Type)))
					if field.Tag != nil {
						lines = append(lines, fmt.Sprint("tag ", n.Name, ".", name, " ", field.Tag.Value))
					}
				}
			}
		default:
			return true
		}
		return false
	})
	return lines
}

// typesOf leaves out the names, on which no caller depends.
func typesOf(list *ast.FieldList) string {
	var all []string
	for i := 0; list != nil && i < len(list.List); i++ {
		for range max(len(list.List[i].Names), 1) {
			all = append(all, types.ExprString(list.List[i].Type))
		}
	}
	return "(" + strings.Join(all, ", ") + ")"
}
