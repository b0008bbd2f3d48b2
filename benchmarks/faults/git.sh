#!/bin/sh
# Stands in for git. At the event named in $FAULTS_AIM it stops its caller and rings $FAULTS_BELL.
read -r bot moment command <"$FAULTS_AIM"
case "$bot $1" in
"$PPID $command") ;;
*) exec "$FAULTS_GIT" "$@" ;;
esac

ring() {
    read -r still <"$FAULTS_AIM"
    [ "$still" = "$bot $moment $command" ] || return
    kill -STOP "$bot"
    echo "$moment $command" >"$FAULTS_BELL"
}

if [ "$moment" = before ]; then
    ring
    exec "$FAULTS_GIT" "$@"
fi
"$FAULTS_GIT" "$@"
status=$?
ring
exit $status
