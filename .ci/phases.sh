# shellcheck shell=bash
# Runs named phases side by side. Each prints its output in one piece when it ends.

phases=$(mktemp -d)
trap 'rm -rf "$phases"' EXIT

# phase NAME COMMAND…
phase() {
  local name=$1 start=$SECONDS result=passed
  # In the background, since bash ignores `set -e` in a command whose status is tested.
  "${@:2}" >"$phases/$name.log" 2>&1 </dev/null &
  wait $! || result=FAILED
  {
    flock 9
    echo "== $name"
    cat "$phases/$name.log"
    printf '%-28s%5d s  %s\n' "$name" $((SECONDS - start)) $result >&9
  } 9>>"$phases/results"
}

passed() {
  grep -q "^$1 .* passed$" "$phases/results"
}

# Fails if any phase did.
report_phases() {
  echo "== $SECONDS s in all"
  cat "$phases/results"
  ! grep -q 'FAILED$' "$phases/results"
}
