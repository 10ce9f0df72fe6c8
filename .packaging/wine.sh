# Sourced by the scripts that run Windows programs under Wine. Each gets a Windows and a screen of its own.
# What is slow to make is kept in $cache, which may be deleted at any time.
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tourney-wine
python=$cache/python-3.11 # on 3.12, platform.platform() crashes Wine 8
work=$(mktemp -d)
export WINEPREFIX=$work/windows WINEDEBUG=-all LC_ALL=C.UTF-8
# No offer to download Mono or Gecko, no debugger for a crash to wait in, no entries in the Linux menu.
export WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d"
unset PYTHONPATH PYTHONHOME PYTHONDONTWRITEBYTECODE WAYLAND_DISPLAY "${!TOURNEY_@}"

stop_wine() {
  timeout 60 wineserver -k 2>/dev/null || true # ends the programs of $WINEPREFIX, and no others
  kill $(jobs -p) 2>/dev/null || true
  wait
  rm -rf "$work" || true
}
trap stop_wine EXIT

fail() {
  echo "$1" >&2
  exit 1
}

step() { echo "== $1 (at $SECONDS s)"; }

# Usage: needs PROGRAM WHERE_TO_GET_IT
needs() { command -v "$1" >/dev/null || fail "This needs $1: $2."; }

# Usage: await WHAT COMMAND...
await() {
  local deadline=$((SECONDS + 300))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "Waited five minutes for $1."
    sleep 0.5
  done
}

# Usage: windows SECONDS PROGRAM ARGUMENT...
# Windows' Python cannot start under Wine unless its input and output are pipes.
# HOME hides ~/.fonts: customtkinter on Linux rewrites its fonts there at each start, which crashes Wine.
windows() {
  local status=0
  HOME=$work timeout -k 10 "$1" bash -o pipefail -c ': | "$@" 2>&1 | cat' - "$wine" "${@:2}" || status=$?
  ((status != 124)) || echo "Gave up after $1 seconds on: ${*:2}" >&2
  return "$status"
}

windows_path() { echo "Z:${1//\//\\}"; }

start_wine() {
  needs wine "apt install wine wine64"
  needs Xvfb "apt install xvfb"
  # Debian's wrapper asks for 32-bit Wine at every start, which nothing here needs.
  wine=$(command -v /usr/lib/wine/wine64 || command -v wine)
  Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
  await "a screen" grep -q . "$work/display"
  export DISPLAY=:$(<"$work/display")

  local clean
  clean=$cache/$("$wine" --version | cut -d' ' -f1)
  if [[ ! -d $clean ]]; then
    step "Setting up Wine"
    HOME=$work timeout -k 10 900 "$wine" winecfg -v win10 </dev/null >/dev/null 2>&1 || fail "Wine could not be set up."
    timeout 300 wineserver -w
    mkdir -p "$cache"
    mv "$WINEPREFIX" "$clean.$$"
    mv -T "$clean.$$" "$clean"
  fi
  cp -a "$clean" "$WINEPREFIX"
  # Started apart, or Wine's services would hold the first program's pipe open.
  wineserver -p </dev/null >/dev/null 2>&1
  HOME=$work timeout -k 10 600 "$wine" wineboot </dev/null >/dev/null 2>&1 || fail "Wine did not start."
}

# Usage: get_python EXTRA
# Gives $python/python.exe the libraries that pyproject.toml names, with those of one extra.
get_python() {
  if [[ ! -e $python/complete ]]; then
    step "Fetching Windows' Python"
    needs micromamba "it fetches Windows' Python from conda-forge. Mamba's manual says how to install it"
    rm -rf "$python"
    CONDA_OVERRIDE_WIN=10 timeout 1200 micromamba create -q -y -p "$python" --platform win-64 \
      --override-channels -c conda-forge python=3.11 </dev/null
    touch "$python/complete"
  fi
  step "Fetching the libraries"
  # Unlike pip, uv can judge "only on Windows" for a system that it is not running on.
  if [[ ! -x $cache/tools/bin/uv ]]; then
    python3 -m venv "$cache/tools"
    "$cache/tools/bin/pip" install -q --disable-pip-version-check "uv<0.15" # its flags change between versions
  fi
  UV_SYSTEM_CERTS=true timeout 1200 "$cache/tools/bin/uv" pip install -q --python "$cache/tools/bin/python" \
    --python-platform x86_64-pc-windows-msvc --python-version 3.11 --target "$cache/$1" \
    --exact --upgrade --reinstall-package tourney "$checkout[$1]" </dev/null
  WINEPATH="$(windows_path "$python");$(windows_path "$python/Library/bin")"
  PYTHONPATH=$(windows_path "$cache/$1")
  export WINEPATH PYTHONPATH
}
