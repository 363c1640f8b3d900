# Prints what avahi-browse sees. Run it in new network and mount namespaces:
# the daemons get a /run of their own, and end with the LAN.
set -e
mount -t tmpfs avahi /run
mkdir /run/dbus
export DBUS_SYSTEM_BUS_ADDRESS=unix:path=/run/dbus/system_bus_socket
dbus-daemon --system --fork --nopidfile --nosyslog
printf '[server]\nuse-ipv6=no\n[wide-area]\nenable-wide-area=no\n' >/run/avahi.conf
avahi-daemon --file=/run/avahi.conf --no-chroot --no-rlimits --no-drop-root &
exec stdbuf -oL avahi-browse --no-fail --resolve --parsable _maze._udp
