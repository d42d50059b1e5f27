#!/usr/bin/env bash
# The steps of action.yml. Inputs come as variables, so that none is ever read as shell.
set -euo pipefail

install() {
	local dir=$RUNNER_TEMP/faultline
	if [[ $INPUT_FROM == source ]]; then
		GOBIN=$dir go install -C "$GITHUB_ACTION_PATH" ./cmd/faultline
	else
		FAULTLINE_RELEASE=$INPUT_FROM sh "$GITHUB_ACTION_PATH/install.sh" --dir "$dir"
	fi
	printf '%s\n' "$dir" >>"$GITHUB_PATH"
}

review() {
	local arguments=(review) path status=0
	[[ -z $INPUT_DIFF ]] || arguments+=("--diff=$INPUT_DIFF")
	[[ -z $INPUT_FAIL_ON ]] || arguments+=("--fail-on=$INPUT_FAIL_ON")
	local paths=(--)
	while IFS= read -r path; do
		[[ -z $path ]] || paths+=("$path")
	done <<<"$INPUT_PATHS"

	faultline "${arguments[@]}" --format=github "${paths[@]}" || status=$?
	((status < 2)) || exit "$status"
	faultline "${arguments[@]}" --format=markdown "${paths[@]}" >>"$GITHUB_STEP_SUMMARY" || (($? == 1))
	if [[ -n $INPUT_SARIF ]]; then
		faultline "${arguments[@]}" --format=sarif "${paths[@]}" >"$INPUT_SARIF" || (($? == 1))
	fi
	exit "$status"
}

case $1 in
install) install ;;
review) review ;;
esac
