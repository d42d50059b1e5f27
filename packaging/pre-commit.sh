#!/bin/sh
# The pre-commit hook. It reviews what the commit brings in, with the release that matches this checkout.
set -eu
top=$(dirname "$0")/..
version=$(sed -n 's/^version=//p' "$top/install.sh")

faultline=faultline
if [ "$(faultline version 2>/dev/null)" != "faultline $version" ]; then
	faultline=$top/bin/$version/faultline
	[ -x "$faultline" ] || sh "$top/install.sh" --dir "$top/bin/$version" >/dev/null
fi

# pre-commit names the start of a push. Everything is reviewed in the first commit of all, and when nothing is
# staged: that is `pre-commit run --all-files`, which an empty difference would always pass.
if [ -n "${PRE_COMMIT_FROM_REF:-}" ]; then
	set -- --diff "$PRE_COMMIT_FROM_REF" "$@"
elif git rev-parse --quiet --verify HEAD >/dev/null && ! git diff --cached --quiet; then
	set -- --diff HEAD "$@"
fi
exec "$faultline" review "$@"
