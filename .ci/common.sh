# shellcheck shell=bash
# What the scripts beside this one share. They run in the project's root.

step() {
	printf '\n== %s\n' "$*"
}

# need COMMAND[:PACKAGE]... installs the Debian packages of those commands that are missing.
need() {
	local wanted missing=() as_root=()
	for wanted; do
		command -v "${wanted%%:*}" >/dev/null || missing+=("${wanted##*:}")
	done
	((${#missing[@]})) || return 0
	((EUID == 0)) || as_root=(sudo)
	"${as_root[@]}" apt-get update -qq || true # One broken source need not hold up the others.
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
		apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# await COMMAND... runs it until it succeeds, for up to half a minute.
await() {
	for _ in {1..150}; do
		"$@" && return
		sleep 0.2
	done
	echo "gave up on: $*" >&2
	return 1
}
