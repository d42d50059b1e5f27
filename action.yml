name: Faultline
description: Reviews code for the ways it fails in production, and runs fault tests.
branding: {icon: activity, color: red}

inputs:
  paths:
    description: Files and folders to review, one a line. If empty, nothing is reviewed.
    default: .
  diff:
    description: Report only what was introduced since this ref. It needs a checkout with fetch-depth 0. If empty, all is reported.
    default: ${{ github.event.pull_request.base.sha }}
  fail-on:
    description: The least severity that fails the step, or never. The default is that of faultline.toml, or else high.
    default: ""
  sarif:
    description: A file to write SARIF to.
    default: ""
  spec:
    description: A spec whose fault tests are to be run.
    default: ""
  from:
    description: The URL or folder of a release, or "source" to build this action's own commit. The default is the release of this version.
    default: ""

runs:
  using: composite
  steps:
    - if: inputs.from == 'source'
      uses: actions/setup-go@v5
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - name: Install Faultline
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action.sh" install
      env:
        INPUT_FROM: ${{ inputs.from }}
    - name: Review
      if: inputs.paths != ''
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action.sh" review
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_DIFF: ${{ inputs.diff }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF: ${{ inputs.sarif }}
    - name: Run fault tests
      if: ${{ inputs.spec != '' && !cancelled() }}
      shell: bash
      run: faultline test -- "$INPUT_SPEC"
      env:
        INPUT_SPEC: ${{ inputs.spec }}
