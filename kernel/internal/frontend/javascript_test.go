package frontend_test

import (
	"testing"

	"github.com/faultline/faultline/kernel/internal/frontend"
)

// scriptCases lower the same under all three grammars.
var scriptCases = []lowering{
	{"imports", `"use server"; import a, {b as c} from "x"; import * as d from "y"; export {e as f} from "z"; export * from "w"`,
		`(directive "use server") (import "a" "x" "default") (import "c" "x" "b") (import "d" "y" "") (import "f" "z" "e") (import "*" "w" "")`},
	{"require", `const a = require("x"), {b, c: d} = require("y"), e = require("z")(k); async function f() { const {g} = await import("w"); g() }`,
		`(import "a" "x" "") (import "b" "y" "b") (import "d" "y" "c") (import "#z" "z" "") (import "g" "w" "g")
		(= +e (call #z k)) (= +f (func f async [] (block (call g))))`},
	{"one name for two modules", `const a = require("x"); function f() { const a = require("y") }`,
		`(import "a" "x" "") (import "#y" "y" "") (= +f (func f [] (block (= +a@0 #y))))`},
	{"exports", `export default function f() {}; export {f as g}; exports.h = () => exports.f; exports.f = f; module.exports = {f}`,
		`(= +f (func f [] (block))) (= +default f) (= +g f) (= h (func h [] (block (return f)))) (= default (record (named:f f)))`},
	{"let and var", `function f() { g(a, b); { let a; var b } }`, `(= +f (func f [] (block (call g a b@1) (block (= +a@0) (= +b@1)))))`},
	{"a top-level block has slots", `{ const a = 1; f(() => a) }`, `(block (= +a@0 1) (call f (func [] (block (return a@0^1)))))`},
	{"this", `class A extends B { n = 1; m() { f(() => this, function () { this }) } static p = async () => this }`,
		`(= +A (class A base:B (field n=1) (func A.m self [+this@0] (block (call f (func [] (block (return this@0^1))) (func [] (block this)))))
		(func A.p self async static [+this@0] (block (return this@0)))))`},
	{"patterns", `const {a, b: [, c = 1], ...d} = e`, `(= (record (named:a +a) (named:b (list +_@0 (= +c 1))) (spread +d)) e)`},
	{"promises", `void a().then(b, c).catch(d)`, `(void (rescue (rescue (call (call a).then b) c) d))`},
	{"strings", "f('\\u{1F600}\\uD83D\\uDE00\\x41\\d', `a${b}\\n`, sql`c`)", `(call f "😀😀Ad" (template "a" b "\n") (call sql (template "c")))`},
	{"operators", `a ??= b?.c !== undefined ? -d : new E; i--`, `(??= a (if (!= b.c nil) (- 0 d) (call:new E))) (-= i 1)`},
	{"loops", `l: for (let i = 0; i < 3; i++) do continue l; while (a); for await (const b of c) {}`,
		`(block (= +i@0 0) (loop:l (< i@0 3) (block (loop _ (block (continue:l)) (if (not a) (block (break))))) (+= i@0 1))) (each +b@1 (await c) (block))`},
	{"switch", `switch (a.b) { case 1: case 2: { f(); break } default: g() }`,
		`(block:#1 (if (|| (== a.b 1) (== a.b 2)) (block (block (call f))) (block (call g))))`},
	{"try", `try { a } catch (e) { throw e } finally { b }`, `(try (block a) _ (block b) (catch _ +e@0 (block (throw e@0))))`},
	{"using", `async function f() { await using a = g(); h(a) }`, `(= +f (func f async [] (block (with:async (call g) +a@0 (block (call h a@0))))))`},
	{"using in a loop", `for (using a of b) {}`, `(each +a@0 b (block))`},
	{"import attributes", `export {a} from "x" with {type: "json"}`, `(import "a" "x" "a")`},
}

var typeScriptCases = []lowering{
	{"injection", `@D() export class A extends B<T> implements I { constructor(@In(K) private a: R<U>[], b?: C | null) {} @Get() m(): void {} }`,
		`(= +A (class A @(call D) base:(index B T) implements:I
		(func A.constructor self [+this@0, +a@1:(list (index R U)) property @(call In K), +b@2:(| C nil)] (block)) (func A.m self @(call Get) [+this@0] ->void (block))))`},
	{"types", `interface I extends J { a: K; m(): L } type T = { b: () => void }; type U = keyof T; enum E { A, B = 5, C }`,
		`(= +I (class I interface base:J (field a:K) (func I.m self [+this@0] ->L))) (= +T (class T interface (field b:func)))
		(= +U (class U base:(other))) (= +E (record (named:A 0) (named:B 5) (named:C 6)))`},
	{"a value wins over a type", `type A = B; const A = f()`, `(= +A (call f))`},
	{"overloads", `function f(a: A): void; function f(this: T, a) {}`, `(= +f (func f [+a@0] (block)))`},
	{"await of a chain with type arguments", `await a<T>(b).c(d); (await a<T>(b)).c`, `(await (call (call a b).c d)) (await (call a b)).c`},
	{"await with type arguments", `x = await a.b<T>(c!) as D`, `(= x (cast (await (call a.b c)) D))`},
	{"namespace", `namespace N { export const a = 1 }`, `(block (= +a@0 1) (= +N (record (named:a a@0))))`},
	{"type-only wildcard", `export type * as n from "x"`, `(import "n" "x" "")`},
	{"variance", `interface A<in out T, out U> {}`, `(= +A (class A interface))`},
	{"imported types", `let a: import("x").B<C> = f<typeof import("y")>()`, `(= +a (call f) (index B C))`},
}

var markupCases = []lowering{
	{"expressions", `<A b={c} {...d}>text <e>{f()}</e></A>`, `(other:jsx c d (call f))`},
	{"bare ampersand", `<a href="?a=1&b=2">Q&A & more {c && d}</a>`, `(other:jsx (&& c d))`},
}

func TestJavaScript(t *testing.T) {
	checkLowerings(t, frontend.JavaScript, scriptCases)
	checkLowerings(t, frontend.JavaScript, markupCases)
}

func TestTypeScript(t *testing.T) {
	checkLowerings(t, frontend.TypeScript, scriptCases)
	checkLowerings(t, frontend.TypeScript, typeScriptCases)
}

func TestTSX(t *testing.T) {
	checkLowerings(t, frontend.TSX, scriptCases)
	checkLowerings(t, frontend.TSX, typeScriptCases)
	checkLowerings(t, frontend.TSX, markupCases)
}
