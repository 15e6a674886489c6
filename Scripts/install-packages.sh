#!/usr/bin/env bash
# Installs the missing system packages for each need named, from the first column below.
# Without apt it installs nothing, and names what is missing in Homebrew's terms.
set -euo pipefail

# need | Debian package | Homebrew package | a command that succeeds when it is there, however it was installed
readonly PACKAGES='
build|pkg-config|pkgconf|command -v pkg-config
build|libmicrohttpd-dev|libmicrohttpd|pkg-config --exists libmicrohttpd
build|zlib1g-dev|zlib|pkg-config --exists zlib
build|libcmark-gfm-dev|cmark-gfm|has_header cmark-gfm.h
build|libcmark-gfm-extensions-dev|cmark-gfm|has_header cmark-gfm-core-extensions.h
build|libpng-dev|libpng|pkg-config --exists libpng
build|libjpeg-dev|jpeg-turbo|pkg-config --exists libjpeg
build|nettle-dev|nettle|pkg-config --exists nettle
build|libexpat1-dev|expat|has_header expat.h || pkg-config --exists expat
build|libyaml-dev|libyaml|pkg-config --exists yaml-0.1
build|libharfbuzz-dev|harfbuzz|pkg-config --exists harfbuzz
build|libfontconfig-dev|fontconfig|pkg-config --exists fontconfig
build|libfribidi-dev|fribidi|pkg-config --exists fribidi
build|libunibreak-dev|libunibreak|pkg-config --exists libunibreak
build|fonts-inter|font-inter|has_font Inter
build|fonts-noto-cjk|font-noto-sans-cjk|has_font NotoSansCJK
build|fonts-noto-color-emoji|font-noto-color-emoji|has_font NotoColorEmoji
build|fonts-dejavu-core|font-dejavu|has_font DejaVuSans
build|fonts-liberation2|font-liberation|has_font LiberationSerif
build|librsvg2-2|librsvg|has_library "librsvg-2.*"
build|librsvg2-common|librsvg|has_library "libpixbufloader?svg.*"
build|libheif1|libheif|has_library "libheif.*"
build|libwebp7|webp|has_library "libwebp.*"
build|poppler-utils|poppler|command -v pdftocairo
build|bootstrap-icons||has_icons
git|git|git|command -v git
browser|chromium-headless-shell|chromium|has_chromium
browser|fonts-inter|font-inter|has_font Inter
browser|fonts-dejavu-core|font-dejavu|has_font DejaVuSans
dist|dpkg-dev|dpkg|command -v dpkg-shlibdeps
hosting|nginx-light|nginx|command -v nginx || test -x /usr/sbin/nginx
hosting|openssl|openssl|command -v openssl
hosting|curl|curl|command -v curl
hosting|jq|jq|command -v jq
images|imagemagick|imagemagick|command -v compare
images|libheif-examples|libheif|command -v heif-enc
images|webp|webp|command -v cwebp
shells|zsh|zsh|command -v zsh
shells|fish|fish|command -v fish
python|python3-venv|python|python3 -m ensurepip --version
bench|ripgrep|ripgrep|command -v rg
bench|wrk|wrk|command -v wrk
shellcheck|shellcheck|shellcheck|command -v shellcheck
'

has_header() {
  [[ -f /usr/include/$1 || -f /usr/local/include/$1 || -f ${HOMEBREW_PREFIX:-/opt/homebrew}/include/$1 ]]
}

# Chromium without its windows runs the tests in half the time. Elsewhere than on Debian, CHROMIUM names any build.
has_chromium() {
  command -v "${CHROMIUM:-chromium-headless-shell}"
}

has_library() {
  local folders=(/usr/lib/*-linux-gnu* /usr/lib64 "${HOMEBREW_PREFIX:-/opt/homebrew}/lib")
  [[ -n $(find -L "${folders[@]}" -maxdepth 4 -name "$1" -print -quit) ]]
}

# The icons are asked for only where apt can install them. Without them, most symbols are drawn as placeholders.
has_icons() {
  [[ -d /usr/share/bootstrap-icons ]] || ! command -v apt-get
}

has_font() {
  [[ -n $(find /usr/share/fonts /Library/Fonts ~/Library/Fonts ~/.local/share/fonts -name "$1*.?t[fc]") ]]
}

debian=()
homebrew=()
for wanted in "$@"; do
  if [[ $PACKAGES != *$'\n'"$wanted|"* ]]; then
    echo "$0: unknown need \"$wanted\"; use one of: $(cut -d '|' -f 1 <<<"$PACKAGES" | uniq | xargs)" >&2
    exit 2
  fi
  while IFS='|' read -r need debian_name homebrew_name probe; do
    if [[ $need == "$wanted" ]] && ! eval "$probe" </dev/null &>/dev/null; then
      debian+=("$debian_name")
      [[ " ${homebrew[*]-} " == *" $homebrew_name "* ]] || homebrew+=("$homebrew_name")
    fi
  done <<<"$PACKAGES"
done
[[ ${#debian[@]} -gt 0 ]] || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Some system packages are missing. Install them, then run this again. With Homebrew:" >&2
  echo "  brew install ${homebrew[*]}" >&2
  exit 1
fi

apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet=2)
if [[ $(id -u) -ne 0 ]]; then
  if ! command -v sudo >/dev/null; then
    echo "Some system packages are missing, and there is no sudo. As root, run:" >&2
    echo "  apt-get install ${debian[*]}" >&2
    exit 1
  fi
  apt=(sudo "${apt[@]}")
fi

echo "Installing missing system packages: ${debian[*]}" >&2
"${apt[@]}" update >&2
"${apt[@]}" install --no-install-recommends "${debian[@]}" >&2
