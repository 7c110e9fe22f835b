#!/usr/bin/env bash
# The workflows' steps that touch the site: `compare`, `sign` and `check`.
# Inputs arrive as environment variables, so that none can become code.
# shellcheck disable=SC2153 # The workflows set them.
set -euo pipefail
shopt -s inherit_errexit
export -n GRIDMILL_KEY # Only `signed` hands it on.

work=$(mktemp -d -p "$RUNNER_TEMP")
public=$work/public.pem
printf '%s\n' "${GRIDMILL_PUBLIC_KEY:-}" > "$public"
old_key=()
allow=()
labelled=$(jq -r '.[]? | select(startswith("allow:")) | ltrimstr("allow:")' <<< "${LABELS:-[]}")
read -ra guards <<< "$(tr ',\n' ' ' <<< "${ALLOW:-} $labelled")"
for guard in "${guards[@]}"; do allow+=("--allow=$guard"); done

fail() {
  echo "::error::$*" >&2
  exit 1
}

require() {
  for name; do
    [ -n "${!name:-}" ] || fail "Set $name in the repository's settings."
  done
}

signed() {
  printf '%s\n' "$GRIDMILL_KEY" | "$@" --key /dev/stdin
}

# Prints the channel of a tag: its first word after the v, or else stable.
channel_of() {
  if [[ ${1#v} =~ [A-Za-z]+ ]]; then echo "${BASH_REMATCH[0],,}"; else echo stable; fi
}

# Prints the tag whose puzzles a channel shows: the newest that went to it or to stable. So a veto
# on stable reaches beta, and a rollback, which leaves the puzzles alone, changes nothing here.
newest_tag() {
  local releases tag is_prerelease
  releases=$(gh api --paginate 'repos/{owner}/{repo}/releases' | jq -rs '
    add | map(select((.draft | not) and any(.assets[]; .name == "bundle.zip")))
    | sort_by(.published_at) | reverse[] | "\(.tag_name) \(.prerelease)"')
  while read -r tag is_prerelease; do
    if [ "$is_prerelease" = false ] || [ "$(channel_of "$tag")" = "$1" ]; then
      echo "$tag"
      return
    fi
  done <<< "$releases"
}

# Prints the path of a release's bundle.
bundle_of() {
  [ -d "$work/$1" ] || gh release download "$1" --pattern bundle.zip --dir "$work/$1" >&2 || return
  echo "$work/$1/bundle.zip"
}

sequences_at() {
  gridmill site status "$1" --key "$public" --json | jq -cS '.channels | map_values(.sequence)'
}

open_site() {
  site=${GRIDMILL_BUCKET:-$work/site}
  if [ -n "${GRIDMILL_BUCKET:-}" ]; then
    [[ $site =~ ^(s3|gs):// ]] || fail "GRIDMILL_BUCKET must start with s3:// or gs://."
    # GitHub passes what is not set as empty, which the bucket's client would take for a value.
    for name in "${!AWS_@}" "${!GOOGLE_@}"; do [ -n "${!name}" ] || unset "$name"; done
    return
  fi
  local branch # A failed look-up must fail the job: only "no branch yet" may start one.
  branch=$(git ls-remote origin refs/heads/site)
  if [ -n "$branch" ]; then
    git fetch --quiet --depth 1 origin refs/heads/site
    git worktree add --quiet --detach "$site" FETCH_HEAD
  else
    git worktree add --quiet --detach "$site"
    git -C "$site" switch --quiet --orphan site
  fi
}

push_site() {
  [ -z "${GRIDMILL_BUCKET:-}" ] || return 0
  touch "$site/.nojekyll"
  git -C "$site" add --all
  git -C "$site" -c user.name="github-actions[bot]" \
    -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
    commit --quiet --allow-empty --message "$TASK, from $GITHUB_REF_NAME"
  local commit
  commit=$(git -C "$site" rev-parse --verify HEAD)
  git push --quiet origin "$commit:refs/heads/site"
  # A push with the workflow's own token starts no build of Pages.
  gh api --silent --method POST 'repos/{owner}/{repo}/pages/builds' ||
    echo "::warning::Pages was not rebuilt. Let it serve the branch 'site'."
}

# Prints the names of the channels, damaged ones too, with stable first.
channel_names() {
  local status
  status=$(gridmill site status "$site" --key "$public" "${old_key[@]/#--old-key/--key}" --json) ||
    jq -e .damaged <<< "${status:-null}" > /dev/null || fail "The site cannot be read."
  jq -r '.channels + .damaged | keys | sort_by(. != "stable")[]' <<< "$status"
}

# Moves the horizon of every channel but the one named. A refused or damaged one holds up no other.
move_channels() {
  local names name tag bundle
  names=$(channel_names)
  for name in $names; do
    [ "$name" != "${1:-}" ] || continue
    tag=$(newest_tag "$name")
    [ -n "$tag" ] && bundle=$(bundle_of "$tag") &&
      signed gridmill publish "$bundle" "$site" --channel "$name" --puzzles-only "${allow[@]}" "${old_key[@]}" ||
      refused+=("$name")
  done
}

# A word that stable blocks must not stay in play on beta.
block_on_other_channels() {
  local names name
  names=$(channel_names)
  for name in $names; do
    [ "$name" = stable ] ||
      signed gridmill publish build/bundle.zip "$site" --channel "$name" --blocks-only "${allow[@]}" ||
      refused+=("$name")
  done
}

# Keeps the bundle in the tag's GitHub release, where the daily job finds it.
keep_bundle() {
  local tag=$1 channel=$2 assets kept is_prerelease=true
  [ "$channel" != stable ] || is_prerelease=false
  if ! assets=$(gh release view "$tag" --json assets --jq '.assets[].name' 2> /dev/null); then
    # In one call, since a release may be immutable from the moment that it is published.
    gh release create "$tag" build/bundle.zip --verify-tag --generate-notes --prerelease="$is_prerelease"
    return
  fi
  grep -qxF bundle.zip <<< "$assets" || gh release upload "$tag" build/bundle.zip ||
    fail "The release $tag takes no more files. Push a new tag, and leave its release to this job."
  kept=$(bundle_of "$tag")
  cmp --quiet "$kept" build/bundle.zip || fail "The release $tag holds another bundle. Push a new tag."
  gh release edit "$tag" --draft=false --prerelease="$is_prerelease"
  [ "$(newest_tag "$channel")" = "$tag" ] ||
    fail "There is a later release than $tag. Roll back, or give that commit a new tag."
}

release() {
  [ "$GITHUB_REF_TYPE" = tag ] || fail "To release, run the workflow from a tag."
  local channel options
  channel=$(channel_of "$GITHUB_REF_NAME")
  options=(--channel "$channel" "${allow[@]}")
  [ "${NEW:-}" != true ] || options+=(--new)
  [ "${ONLY:-all}" = all ] || options+=("--$ONLY-only")
  # The guards come first, so that the daily job never finds a bundle that they refused.
  signed gridmill publish build/bundle.zip "$site" "${options[@]}" --dry-run ||
    fail "Refused. For --allow, --new, --puzzles-only or --blocks-only, run this workflow by hand from $GITHUB_REF_NAME, with the task 'release'."
  # Blocks alone meet no guard of the puzzles, so that bundle is not one for the daily job.
  [ "${ONLY:-}" = blocks ] || keep_bundle "$GITHUB_REF_NAME" "$channel"
  signed gridmill publish build/bundle.zip "$site" "${options[@]}"
  # The other channels follow at once, while the guards that an emergency passes are still allowed.
  [ "$channel" = stable ] || return 0
  [ "${ONLY:-}" = blocks ] || move_channels stable
  [ "${ONLY:-}" = puzzles ] || block_on_other_channels
}

sign() {
  local newest sequences refused=()
  if [ "$TASK" = dailies ] && [ -z "${GRIDMILL_URL:-}" ]; then
    newest=$(newest_tag stable)
    if [ -z "$newest" ]; then
      echo "Nothing was published yet."
      return
    fi
  fi
  require GRIDMILL_KEY GRIDMILL_PUBLIC_KEY
  [ "$(openssl pkey -pubout <<< "$GRIDMILL_KEY")" = "$(openssl pkey -pubin -in "$public")" ] ||
    fail "GRIDMILL_KEY is not the private half of GRIDMILL_PUBLIC_KEY."
  open_site
  case $TASK in
    release) release ;;
    dailies) move_channels ;;
    rollback) signed gridmill rollback "$site" --channel "$CHANNEL" ${VERSION:+"--to=$VERSION"} "${allow[@]}" ;;
    prune) signed gridmill site prune "$site" ;;
    change-key)
      require GRIDMILL_OLD_PUBLIC_KEY
      printf '%s\n' "$GRIDMILL_OLD_PUBLIC_KEY" > "$work/old.pem"
      old_key=(--old-key "$work/old.pem")
      move_channels
      ;;
    *) fail "There is no task '$TASK'." ;;
  esac
  push_site
  [ "${#refused[@]}" -eq 0 ] ||
    fail "Not moved: ${refused[*]}. To pass a guard, run this workflow by hand and name it under 'allow'."
  sequences=$(sequences_at "$site")
  echo "sequences=$sequences" >> "$GITHUB_OUTPUT"
}

# Waits for the live address to serve what was signed, or something later, and verifies it.
check() {
  require GRIDMILL_URL GRIDMILL_PUBLIC_KEY
  local live tries=0
  until live=$(sequences_at "$GRIDMILL_URL") &&
    jq -e --argjson live "$live" 'to_entries | all(.value <= $live[.key])' <<< "$SEQUENCES" > /dev/null; do
    ((++tries < 40)) || fail "After 20 minutes, $GRIDMILL_URL serves ${live:-nothing}, not $SEQUENCES."
    sleep 30
  done
  gridmill verify "$GRIDMILL_URL" --key "$public" --min-days 30
}

# Holds the puzzles against the last release, which has the whole calendar, and the words against
# what is live, since that release's words may have been rolled back.
compare() {
  local tag last
  tag=$(newest_tag stable)
  if [ -z "$tag" ]; then
    echo "There is no release to compare with." >> "$GITHUB_STEP_SUMMARY"
    return
  fi
  require GRIDMILL_URL GRIDMILL_PUBLIC_KEY
  last=$(bundle_of "$tag")
  gridmill site fetch "$GRIDMILL_URL" "$work/live" --key "$public"
  gridmill diff "$last" build/bundle.zip --markdown --allow words-lost --allow language-lost \
    --allow unblocked "${allow[@]}" >> "$GITHUB_STEP_SUMMARY" &&
    gridmill diff "$work/live" build/bundle.zip "${allow[@]}" ||
    fail "Refused. To pass a guard, give the pull request the label allow:GUARD."
}

"$1"
