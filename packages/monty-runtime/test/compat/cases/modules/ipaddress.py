import ipaddress as ip


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for text in ["192.168.1.7", "8.8.8.8", "127.0.0.1", "100.64.0.1", "224.0.0.1", "0.0.0.0", "2001:DB8:0:0:1:0:0:1", "::1", "fe80::", 258]:
    a = ip.ip_address(text)
    print(repr(a), a.version, int(a), a.exploded, a.packed, a.reverse_pointer, a + 1, f"{a} {a:>20s} {a:#x}")
    print(a.is_private, a.is_global, a.is_loopback, a.is_multicast, a.is_link_local, a.is_reserved, a.is_unspecified)
for text in ["1.2.3", "1.2.3.256", "01.2.3.4", "a.b.c.d", "", "1.2.3.4/8", -1]:
    attempt(ip.IPv4Address, text)
for text in ["1::2::3", "1:2:3", "12345::", "::g", ":1::"]:
    attempt(ip.IPv6Address, text)
attempt(ip.ip_address, "nope")
for text in ["10.0.0.1/24", "10.0.0.0/33", "10.0.0.0/255.255.0.0", "10.0.0.1", ("10.0.0.0", 8), "2001:db8::/32"]:
    attempt(ip.ip_network, text)
attempt(ip.IPv4Network, "10.0.0.0/33")

net = ip.ip_network("192.0.2.77/26", strict=False)
print(net, net.netmask, net.hostmask, net.broadcast_address, net.num_addresses, net.prefixlen, net.with_netmask, net[1], net[-1])
print(list(net.subnets()), [str(part) for part in net.subnets(new_prefix=28)], net.supernet(), net.supernet(new_prefix=8))
print(len(list(net.hosts())), next(ip.ip_network("10.0.0.0/8").hosts()), [str(a) for a in ip.ip_network("10.0.0.0/31")])
print(ip.ip_address("192.0.2.70") in net, ip.ip_address("::1") in net, net.overlaps(net.supernet()), net.subnet_of(net.supernet()))
print(sorted(net.address_exclude(ip.ip_network("192.0.2.80/28"))), net.is_private, net == ip.ip_network(str(net)))
print(list(ip.collapse_addresses(map(ip.ip_network, ["10.0.1.0/24", "10.0.0.0/24", "10.0.0.5/32", "10.0.3.0/24"]))))
print(list(ip.summarize_address_range(ip.ip_address("10.0.0.1"), ip.ip_address("10.0.0.6"))))
print(sorted(["10.0.0.10", "9.0.0.1", "10.0.0.2"], key=ip.ip_address), len({ip.ip_address(1), ip.ip_address("0.0.0.1")}))
face = ip.ip_interface("192.0.2.5/24")
print(repr(face), face.ip, face.network, isinstance(face.ip, ip.IPv4Address), isinstance(face, ip.IPv4Address))
attempt(lambda: ip.ip_address("::1") < ip.ip_address("1.1.1.1"))
attempt(lambda: net[64])
attempt(lambda: list(net.subnets(new_prefix=8)))
