package testgen

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/faultline/faultline/kernel/internal/ir"
)

// callInGo declares a variable for each parameter, so that the test compiles before its gaps are filled.
// The IR drops pointers and other parts of a type, so the signature comes from Go's own parser.
func (src Source) callInGo(s *Subject, f *ir.Func, samples bool) {
	s.Needs = "return a call of " + s.Name + " that fails when it does"
	decl, imports := src.declaration(f)
	if decl == nil || decl.Type.TypeParams != nil || f.Name == "init" {
		return
	}
	call := goCall{imports: imports, taken: []string{"t", f.Name}, resolved: true}
	callee := f.Name
	if decl.Recv != nil {
		callee = call.declare(decl.Recv.List[0], false)[0] + "." + f.Name
	}
	var arguments []string
	for _, field := range decl.Type.Params.List {
		if _, variadic := field.Type.(*ast.Ellipsis); !variadic {
			arguments = append(arguments, call.declare(field, samples)...)
		}
	}
	if !call.resolved {
		return
	}
	s.Variables, s.imports = call.variables, call.used
	s.Call = returnError(callee+"("+strings.Join(arguments, ", ")+")", decl.Type.Results)
	var needs []string
	if !samples {
		needs = append(needs, "reset the data")
	}
	if len(call.unset) > 0 {
		needs = append(needs, "give values to "+strings.Join(call.unset, ", "))
	}
	s.Needs = strings.Join(needs, "; ")
}

// declaration finds a function's declaration, and the import lines of its file by the names that they bind.
func (src Source) declaration(f *ir.Func) (*ast.FuncDecl, map[string]string) {
	text := string(src.Content)
	if src.IR.Package == "" {
		text = "package main; " + text
	}
	files := token.NewFileSet()
	file, _ := parser.ParseFile(files, "", text, parser.SkipObjectResolution) // a fault elsewhere in the file does no harm
	if file == nil {
		return nil, nil
	}
	imports := map[string]string{}
	for _, module := range []string{"context", "database/sql", "io", "net/http", "net/url", "time"} { // pasted code may lack them
		imports[path.Base(module)] = strconv.Quote(module)
	}
	for _, spec := range file.Imports {
		if spec.Name != nil {
			imports[spec.Name.Name] = spec.Name.Name + " " + spec.Path.Value
		} else if module, err := strconv.Unquote(spec.Path.Value); err == nil {
			imports[notInName.ReplaceAllString(path.Base(majorVersion.ReplaceAllString(module, "")), "")] = strconv.Quote(module)
		}
	}
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Name.Name == f.Name && files.PositionFor(fn.Name.Pos(), false).Line == int(f.Line) && (fn.Recv == nil || fn.Recv.NumFields() == 1) {
			return fn, imports
		}
	}
	return nil, nil
}

var (
	majorVersion = regexp.MustCompile(`[./]v\d+$`)
	notInName    = regexp.MustCompile(`^go-|[-.]go$`)
)

type goCall struct {
	imports                       map[string]string
	taken, variables, unset, used []string
	// resolved is cleared by a type that the test could not name.
	resolved bool
}

// declare returns an argument for each name of a field.
func (c *goCall) declare(field *ast.Field, samples bool) []string {
	ast.Inspect(field.Type, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			line, known := c.imports[spelling(n.X)]
			c.used, c.resolved = append(c.used, line), c.resolved && known
		case *ast.IndexExpr, *ast.IndexListExpr, *ast.BadExpr:
			c.resolved = false
		}
		return true
	})
	kind := spelling(field.Type)
	var arguments []string
	for i := range max(1, len(field.Names)) {
		if value := sample(kind); samples && value != "" {
			arguments = append(arguments, value)
			continue
		}
		if kind == "context.Context" {
			arguments = append(arguments, "context.Background()")
			continue
		}
		name := ""
		if field.Names != nil {
			name = field.Names[i].Name
		}
		if name == "" || name == "_" {
			name = fmt.Sprintf("argument%d", len(c.unset)+1)
		} else if slices.Contains(c.taken, name) || c.imports[name] != "" || name == strings.TrimPrefix(kind, "*") {
			name += "Value"
		}
		c.variables, c.unset = append(c.variables, "var "+name+" "+kind), append(c.unset, name)
		arguments = append(arguments, name)
	}
	return arguments
}

func returnError(call string, results *ast.FieldList) string {
	count := results.NumFields()
	switch {
	case count == 0 || spelling(results.List[len(results.List)-1].Type) != "error":
		return call + "\nreturn nil // return an error if it failed"
	case count == 1:
		return "return " + call
	}
	return strings.Repeat("_, ", count-1) + "err := " + call + "\nreturn err"
}

// spelling writes an expression as source. go/types can too, but would add to the browser's download.
func spelling(expr ast.Expr) string {
	var text strings.Builder
	_ = printer.Fprint(&text, token.NewFileSet(), expr) // it fails only if the writer does
	return text.String()
}
