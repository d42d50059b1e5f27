#!/bin/sh
# Compiles the C that the binary links (tree-sitter, five grammars, the flattener) to wasm32-wasi.
# On Debian it needs clang, lld, wasi-libc and libclang-rt-dev-wasm32. Run it from the repository's top.
set -eu
out=$1
module=github.com/smacker/go-tree-sitter
go mod download $module
ts=$(go list -m -f '{{.Dir}}' $module)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

set -- kernel/internal/syntax/flatten.c labs/wasm/parser/ascii.c "$ts/golang/parser.c"
for name in alloc get_changed_ranges language lexer node parser stack subtree tree tree_cursor wasm_store; do
	set -- "$@" "$ts/$name.c"
done
for grammar in python javascript typescript/typescript typescript/tsx; do
	set -- "$@" "$ts/$grammar/parser.c" "$ts/$grammar/scanner.c"
done
for name in malloc free flat_new flat_parse flat_nodes flat_symbol_count flat_symbol_name flat_field_count flat_field_name; do
	set -- "$@" "-Wl,--export=$name"
done

# The stack comes first in memory, so that an overflow traps and spoils no data.
${CLANG:-clang} --target=wasm32-wasi --sysroot="${WASI_SYSROOT:-/usr}" -O2 -w -DNDEBUG -mexec-model=reactor \
	-ffile-prefix-map="$ts"=. -Wl,-z,stack-size=1048576,--stack-first,--strip-all -o "$work/parser.wasm" "$@"
xz --threads=1 --check=crc32 --lzma2=preset=6,pb=0 <"$work/parser.wasm" >"$out"
