//go:build !js

package sim_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// The linter holds what sim may import. These tests hold what its code may do.

// convertsFloats are the packages at the edge, which turn text and devices into fixed point.
var convertsFloats = []string{"ringout/sim/fixed", "ringout/sim/script"}

// registry is written by init functions alone, before any match exists.
const registry = "ringout/sim/part"

type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	DepOnly                 bool
}

func TestNothingUnderSimIsNondeterministic(t *testing.T) {
	out, err := exec.Command("go", "list", "-export", "-deps", "-json=ImportPath,Dir,Export,GoFiles,DepOnly",
		"./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	fset, exports := token.NewFileSet(), map[string]string{}
	imports := importer.ForCompiler(fset, "gc",
		func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	checked := 0
	// go list prints a package after all that it imports.
	for list := json.NewDecoder(bytes.NewReader(out)); list.More(); {
		var p listedPackage
		if err := list.Decode(&p); err != nil {
			t.Fatal(err)
		}
		if exports[p.ImportPath] = p.Export; p.DepOnly || p.ImportPath == registry {
			continue
		}
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(fset, filepath.Join(p.Dir, name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		for _, fault := range impurities(t, fset, imports, p.ImportPath, files...) {
			t.Error(fault)
		}
		checked++
	}
	between(t, "packages checked", float64(checked), 4, 100)
}

func TestEachKindOfImpurityIsCaught(t *testing.T) {
	for want, code := range map[string]string{
		"starts a goroutine":  "func f() { go f() }",
		"uses a channel":      "var c chan int",
		"iterates over a map": "type m map[int]int; func f(x m) { for range x {} }",
		"uses a float":        "func f(n int) int { return int(float32(n)) }",
		"changes a global":    "var g struct{ a [2]int }; func f() { g.a[1]++ }",
		"lends out a global":  "type t int; func (*t) m() {}; var g t; func f() { g.m() }",
	} {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "planted.go", "package p; "+code, 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := impurities(t, fset, nil, "p", file); !slices.Contains(got, "planted.go:1 "+want) {
			t.Errorf("%s: found %q, want %q", code, got, want)
		}
	}
}

func impurities(t *testing.T, fset *token.FileSet, imports types.Importer, path string,
	files ...*ast.File) (found []string) {
	t.Helper()
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
	if _, err := (&types.Config{Importer: imports}).Check(path, fset, files, info); err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if what := impurity(info, node, slices.Contains(convertsFloats, path)); what != "" {
				at := fset.Position(node.Pos())
				found = append(found, fmt.Sprintf("%s:%d %s", at.Filename, at.Line, what))
			}
		}
	}
	return slices.Compact(found)
}

func impurity(info *types.Info, node ast.Node, converts bool) string {
	isGlobal := func(e ast.Expr) bool { return rootIsGlobal(info, e) }
	switch n := node.(type) {
	case *ast.GoStmt:
		return "starts a goroutine"
	case *ast.ChanType:
		return "uses a channel"
	case *ast.RangeStmt:
		if _, isMap := info.TypeOf(n.X).Underlying().(*types.Map); isMap {
			return "iterates over a map"
		}
	case *ast.AssignStmt:
		if slices.ContainsFunc(n.Lhs, isGlobal) {
			return "changes a global"
		}
	case *ast.IncDecStmt:
		if isGlobal(n.X) {
			return "changes a global"
		}
	case *ast.UnaryExpr:
		if n.Op == token.AND && isGlobal(n.X) {
			return "lends out a global"
		}
	case *ast.SelectorExpr:
		if s := info.Selections[n]; s != nil && s.Kind() == types.MethodVal && isGlobal(n.X) {
			if _, byPointer := s.Obj().Type().(*types.Signature).Recv().Type().(*types.Pointer); byPointer {
				return "lends out a global"
			}
		}
	case *ast.StructType:
		if slices.ContainsFunc(n.Fields.List, func(f *ast.Field) bool { return isFloat(info.Types[f.Type]) }) {
			return "keeps a float"
		}
	}
	if e, ok := node.(ast.Expr); ok && !converts && isFloat(info.Types[e]) {
		return "uses a float"
	}
	return ""
}

func isFloat(v types.TypeAndValue) bool {
	if v.Type == nil || v.Value != nil {
		return false
	}
	basic, ok := v.Type.Underlying().(*types.Basic)
	return ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0
}

func rootIsGlobal(info *types.Info, e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v, ok := info.Uses[e].(*types.Var)
		return ok && v.Kind() == types.PackageVar
	case *ast.SelectorExpr:
		return rootIsGlobal(info, e.X) || rootIsGlobal(info, e.Sel)
	case *ast.IndexExpr:
		return rootIsGlobal(info, e.X)
	case *ast.StarExpr:
		return rootIsGlobal(info, e.X)
	}
	return false
}
