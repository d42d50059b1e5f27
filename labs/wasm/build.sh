#!/bin/sh
# Builds the kernel for the browser into web/static/kernel, where the binary embeds it. Run it from the repository's top.
set -eu
out=web/static/kernel

GOOS=js GOARCH=wasm go build -tags nolabs -trimpath -buildvcs=false -ldflags='-s -w' -o bin/kernel.new.wasm ./labs/wasm
loader="$(go env GOROOT)/lib/wasm/wasm_exec.js"
cmp -s "$loader" $out/wasm_exec.js || cat "$loader" >$out/wasm_exec.js # another build may be reading it

# Packing takes longer than compiling, so it is not repeated for the same bytes, unless gzip had to do it.
if [ ! -f $out/kernel.pack ] || ! cmp -s bin/kernel.new.wasm bin/kernel.wasm || gzip -t <$out/kernel.pack 2>/dev/null; then
	if command -v xz >/dev/null; then
		xz --threads=1 --check=crc32 --lzma2=preset=6,pb=0 <bin/kernel.new.wasm >bin/kernel.pack
	else
		echo "note: xz is not installed, so the kernel's download will be about 1.3 MB larger" >&2
		gzip -9 -n <bin/kernel.new.wasm >bin/kernel.pack
	fi
	mv bin/kernel.pack $out/kernel.pack
fi
mv bin/kernel.new.wasm bin/kernel.wasm
