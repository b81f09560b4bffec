#!/bin/sh
# Usage: supervisor.sh PARENT_FOLDER WIDTHxHEIGHT
# Owns a new folder and an X server, and prints the folder's path and then the display's number. When stdin ends,
# which happens however the caller dies, it ends them and every process of the Wine prefix FOLDER/prefix.

folder=$(mktemp -d "$1/dsh-computer-desktop-XXXXXX") || exit 1
prefix=$folder/prefix

prefix_processes() {
  grep -lszxF "WINEPREFIX=$prefix" /proc/[0-9]*/environ | cut -d/ -f3
}

# Wine keeps its server's socket outside the prefix, in a place that depends on the build.
remove_server_socket() {
  server=server-$(stat -c %D "$prefix")-$(printf %x "$(stat -c %i "$prefix")")
  rm -rf "/tmp/.wine-$(id -u)/$server" "/run/user/$(id -u)/wine/$server"
  debian_folder=$(grep -sxE 'wine-[[:alnum:]]{6}' "$prefix/wineserver") && rm -rf "/tmp/${debian_folder:?}"
}

clean_up() {
  trap '' HUP INT TERM
  # Asking wineserver would miss a program that is starting and has not reached it yet.
  while pids=$(prefix_processes) && [ -n "$pids" ]; do
    # shellcheck disable=SC2086
    kill -KILL $pids 2>/dev/null
  done
  kill "$xvfb" 2>/dev/null
  wait
  [ -d "$prefix" ] && remove_server_socket
  rm -rf "$folder"
}
trap clean_up EXIT
trap exit HUP INT TERM
trap '' PIPE

# An Xauthority entry for any address and display: each field is its length, then its bytes.
cookie=$folder/.Xauthority
(
  umask 077
  { printf '\377\377\0\0\0\0\0\022MIT-MAGIC-COOKIE-1\0\020' && head -c 16 /dev/urandom; } >"$cookie"
) || exit 1

echo "$folder"
Xvfb -displayfd 3 -auth "$cookie" -nolisten tcp -noreset -screen 0 "$2x24" 3>&1 >/dev/null &
xvfb=$!
# Xvfb now holds the only copy of stdout, so the caller sees it end if Xvfb fails.
exec >/dev/null
read -r _
