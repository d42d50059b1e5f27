#!/bin/sh
# Installs Faultline from a release. Nothing changes unless the download is whole, matches its checksum and runs.
set -eu

version=0.1.0
from=${FAULTLINE_RELEASE:-https://github.com/faultline/faultline/releases/download/v$version}
dir=${FAULTLINE_INSTALL_DIR:-${HOME:+$HOME/.local/bin}}
usage='usage: install.sh [--from URL|FOLDER] [--dir FOLDER]'

fail() {
	printf 'error: %s\n' "$1" >&2
	exit 2
}

has() { command -v "$1" >/dev/null 2>&1; }

read_arguments() {
	while [ $# -gt 0 ]; do
		case $1:${2:+given} in
		--from:given) from=$2 ;;
		--dir:given) dir=$2 ;;
		--help:*) echo "$usage" && exit ;;
		*) fail "$1 is unknown or lacks its value; $usage" ;;
		esac
		shift 2
	done
	[ -n "$dir" ] || fail 'HOME is not set; give --dir'
}

find_platform() {
	program=faultline
	case $(uname -s) in
	Linux) os=linux ;;
	Darwin) os=darwin ;;
	MINGW* | MSYS* | CYGWIN*) os=windows program=faultline.exe ;;
	*) fail "there is no release for $(uname -s); build from source" ;;
	esac
	case $(uname -m) in
	x86_64 | amd64) arch=amd64 ;;
	aarch64 | arm64) arch=arm64 ;;
	*) fail "there is no release for $(uname -m); build from source" ;;
	esac
}

fetch() {
	case $from in
	http://* | https://*)
		if has curl; then
			curl -fsSL --proto-redir =https --connect-timeout 30 --max-time 900 -o "$work/$1" "${from%/}/$1"
		else
			wget -q -T 30 -O "$work/$1" "${from%/}/$1"
		fi
		;;
	*) cat -- "$from/$1" >"$work/$1" ;;
	esac || fail "$1 could not be fetched from $from; check that the release is there, or give --from"
}

checksum() {
	if has sha256sum; then
		sha256sum
	elif has shasum; then
		shasum -a 256
	else
		fail 'the download cannot be verified; install sha256sum or shasum'
	fi
}

main() {
	read_arguments "$@"
	find_platform
	archive=faultline_${version}_${os}_$arch.tar.gz
	work=$(mktemp -d) staged=$dir/.faultline-$$-$program
	trap 'rm -rf -- "$work" "$staged" 2>/dev/null || :' EXIT
	trap 'exit 2' HUP INT TERM

	fetch checksums.sha256
	wanted=$(tr -d '\r' <"$work/checksums.sha256" | awk -v name="$archive" '$2 == name { print tolower($1); exit }')
	[ -n "$wanted" ] || fail "checksums.sha256 does not list $archive; use this script with its own release, or build from source"
	fetch "$archive"
	got=$(checksum <"$work/$archive")
	[ "${got%% *}" = "$wanted" ] || fail "the checksum of $archive is ${got%% *} and should be $wanted; nothing was installed, so fetch it again"
	(cd "$work" && tar -xzf "$archive" "$program") || fail "$archive does not hold $program; report this"

	# A rename is atomic only within a file system, so the new file waits beside the old one.
	[ ! -d "$dir/$program" ] || fail "$dir/$program is a folder; move it, or give another --dir"
	{ mkdir -p -- "$dir" && cp -- "$work/$program" "$staged" && chmod 755 "$staged"; } || fail "$dir cannot be written; give another --dir"
	[ "$("$staged" version)" = "faultline $version" ] || fail 'the program does not run on this machine; build from source'
	mv -f -- "$staged" "$dir/$program" || fail "$dir/$program cannot be replaced; give another --dir"

	printf 'Installed faultline %s at %s\n' "$version" "$dir/$program"
	case :$PATH: in
	*:"$dir":*) ;;
	*) printf 'To run it by name, add %s to PATH.\n' "$dir" ;;
	esac
}

# Last, so that a download of this script that is cut short does nothing.
main "$@"
