# Installs Faultline from a release. Nothing changes unless the download is whole, matches its checksum and runs.
[CmdletBinding()]
param(
    # The release's URL or folder.
    [string]$From = $env:FAULTLINE_RELEASE,
    # The folder to install in.
    [string]$Dir = $env:FAULTLINE_INSTALL_DIR
)

$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'
$Version = '0.1.0'

# Windows PowerShell 5 has none of the $Is... variables.
$os = if ($IsLinux) { 'linux' } elseif ($IsMacOS) { 'darwin' } else { 'windows' }
$program = if ($os -eq 'windows') { 'faultline.exe' } else { 'faultline' }
# Windows on Arm runs the x64 build.
$arch = if ($os -ne 'windows' -and (uname -m) -match 'arm64|aarch64') { 'arm64' } else { 'amd64' }
$archive = "faultline_${Version}_${os}_$arch.tar.gz"

if (-not $From) { $From = "https://github.com/faultline/faultline/releases/download/v$Version" }
if (-not $Dir) { $Dir = if ($os -eq 'windows') { Join-Path $env:LOCALAPPDATA 'Programs\Faultline' } else { Join-Path $HOME '.local/bin' } }
$Dir = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Dir)

$unique = [Guid]::NewGuid().ToString('N')
$work = Join-Path ([IO.Path]::GetTempPath()) "faultline-$unique"
$staged = Join-Path $Dir ".faultline-$unique-$program"
$target = Join-Path $Dir $program

function Get-ReleaseFile([string]$Name) {
    $path = Join-Path $work $Name
    try {
        if ($From -match '^https?://') {
            Invoke-WebRequest -UseBasicParsing -TimeoutSec 900 -Uri "$($From.TrimEnd('/'))/$Name" -OutFile $path
        } else {
            Copy-Item -LiteralPath (Join-Path $From $Name) -Destination $path
        }
    } catch {
        throw "$Name could not be fetched from $From ($($_.Exception.Message)); check that the release is there, or give -From"
    }
    $path
}

function Expand-Program {
    $wanted = Get-Content -LiteralPath (Get-ReleaseFile 'checksums.sha256') |
        ForEach-Object { $sum, $name = -split $_; if ($name -eq $archive) { $sum } } | Select-Object -First 1
    if (-not $wanted) { throw "checksums.sha256 does not list $archive; use this script with its own release, or build from source" }
    $got = (Get-FileHash -Algorithm SHA256 -LiteralPath (Get-ReleaseFile $archive)).Hash.ToLower()
    if ($got -ne $wanted) { throw "the checksum of $archive is $got and should be $wanted; nothing was installed, so fetch it again" }
    # Git's tar would take a drive letter for a host, so it is given no path.
    Push-Location -LiteralPath $work
    try { tar -xzf $archive $program } finally { Pop-Location }
    if ($LASTEXITCODE -ne 0) { throw "$archive does not hold $program; report this" }
}

function Install-Program {
    # A rename is atomic only within a volume, so the new file waits beside the old one.
    [void][IO.Directory]::CreateDirectory($Dir)
    [IO.File]::Copy((Join-Path $work $program), $staged)
    $answer = try { & $staged version } catch { '' }
    if ("$answer" -ne "faultline $Version") { throw 'the program does not run on this machine; build from source' }
    try {
        if ([IO.File]::Exists($target)) { [IO.File]::Replace($staged, $target, [NullString]::Value) } else { [IO.File]::Move($staged, $target) }
    } catch {
        throw "$target cannot be replaced ($($_.Exception.Message)); close what is running it, or give another -Dir"
    }
}

try {
    [void][IO.Directory]::CreateDirectory($work)
    Expand-Program
    Install-Program
} catch {
    [Console]::Error.WriteLine("error: $($_.Exception.Message)")
    # Piped into Invoke-Expression, exit would close the user's shell.
    if ($PSCommandPath) { exit 2 }
    throw
} finally {
    Remove-Item -LiteralPath $work, $staged -Recurse -Force -ErrorAction SilentlyContinue
}

Write-Output "Installed faultline $Version at $target"
if ($env:PATH.Split([IO.Path]::PathSeparator) -notcontains $Dir) { Write-Output "To run it by name, add $Dir to PATH." }
