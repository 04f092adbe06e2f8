//! Where this server is reached, so that an invitation opens on a friend's phone.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    path::Path,
};

use axum::http::{HeaderMap, header};
use if_addrs::{Interface, MacAddr};
use paizhuo_protocol::ServerInfo;
use url::{Host, Url};

/// How the names begin of interfaces that lead to containers, virtual machines or tunnels, and not to the home network.
#[rustfmt::skip]
const VIRTUAL_NAMES: &[&str] = &[
    "docker", "br-", "veth", "podman", "cni", "lxcbr", "lxdbr",
    "virbr", "vmnet", "vmware", "vbox", "virtualbox", "vnic", "bridge1",
    "tun", "utun", "tap", "wg", "wireguard", "openvpn", "tailscale", "zt", "zerotier",
];
/// How the hardware addresses of VirtualBox's and VMware's adapters begin on a host. Windows may call one "Ethernet 2".
const VIRTUAL_HARDWARE: [&[u8]; 2] = [&[0x0a, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xc0]];

pub struct Origins {
    listen: SocketAddr,
    public: Option<String>,
    trust_proxy: bool,
    container: bool,
}

/// The origin of `--public-url`; none if it is empty, as an unset variable of a compose file is.
pub fn parse_public_url(typed: &str) -> Result<Option<String>, String> {
    let typed = typed.trim();
    match Url::parse(typed) {
        _ if typed.is_empty() => Ok(None),
        Ok(url) if matches!(url.scheme(), "http" | "https") => {
            let origin = url.origin().ascii_serialization();
            if url.path() == "/" && url.query().is_none() && url.fragment().is_none() {
                return Ok(Some(origin));
            }
            Err(format!("--public-url can't have a path, because pages are served from the root: use {origin}"))
        }
        _ => Err("--public-url needs http:// or https:// and a host, such as https://cards.example.org".to_owned()),
    }
}

impl Origins {
    pub fn new(listen: SocketAddr, public: Option<String>, trust_proxy: bool) -> Origins {
        let container = ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
            || ["container", "KUBERNETES_SERVICE_HOST"].iter().any(|name| std::env::var_os(name).is_some());
        Origins { listen, public, trust_proxy, container }
    }

    /// What a starting server prints: the URL to open, and how friends get in.
    pub fn greeting(&self) -> String {
        let friends = match self.public.clone().or_else(|| self.lan()) {
            Some(origin) => format!("Friends open {origin}"),
            None if self.listen.ip().is_loopback() => {
                format!(
                    "Only this machine can reach it. To let friends in, add --listen 0.0.0.0:{}",
                    self.listen.port()
                )
            }
            None => {
                "To invite friends, open it by this machine's network address, or set PAIZHUO_PUBLIC_URL".to_owned()
            }
        };
        format!("Paizhuo is at {}\n{friends}\n", self.local())
    }

    /// The origin for links that are given to the sender of a request.
    pub fn for_links(&self, headers: &HeaderMap) -> String {
        let asked = self.asked(headers);
        let lan = || asked.as_ref().is_none_or(is_localhost).then(|| self.lan()).flatten();
        let own = || asked.as_ref().map_or_else(|| self.local(), |url| url.origin().ascii_serialization());
        self.public.clone().or_else(lan).unwrap_or_else(own)
    }

    pub fn info(&self, headers: &HeaderMap) -> ServerInfo {
        ServerInfo {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            public_url: self.public.clone(),
            lan_url: self.asked(headers).filter(is_localhost).and_then(|_| self.lan()),
            container: self.container,
        }
    }

    /// Whether the request came over HTTPS, which ends at a proxy.
    pub fn is_secure(&self, headers: &HeaderMap) -> bool {
        let host = text(headers, header::HOST.as_str());
        let public_host = self.public.as_deref().and_then(|origin| origin.strip_prefix("https://"));
        self.forwarded(headers, "x-forwarded-proto") == Some("https") || (host.is_some() && host == public_host)
    }

    /// The address of the client that `peer` speaks for.
    pub fn client(&self, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
        self.forwarded(headers, "x-forwarded-for").and_then(|address| address.parse().ok()).unwrap_or(peer.ip())
    }

    /// The last value is the one that our own proxy added. Any before it came from the client.
    fn forwarded<'a>(&self, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        text(headers, name).filter(|_| self.trust_proxy)?.rsplit(',').next().map(str::trim)
    }

    fn asked(&self, headers: &HeaderMap) -> Option<Url> {
        let scheme = if self.is_secure(headers) { "https" } else { "http" };
        Url::parse(&format!("{scheme}://{}", text(headers, header::HOST.as_str())?)).ok()
    }

    fn local(&self) -> String {
        format!("http://{}", dialled(self.listen))
    }

    /// It is read each time, because a laptop changes networks.
    fn lan(&self) -> Option<String> {
        let interfaces = || {
            let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            all.filter(Interface::is_oper_up).map(|up| (up.ip(), is_virtual(&up.name, up.mac_addr))).collect()
        };
        let address = lan_address(self.listen.ip(), self.container, interfaces)?;
        Some(format!("http://{}", SocketAddr::new(address, self.listen.port())))
    }
}

/// The address at which this machine reaches a server that listens on `listen`.
pub fn dialled(listen: SocketAddr) -> SocketAddr {
    match listen.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, listen.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, listen.port()).into(),
        _ => listen,
    }
}

fn is_virtual(name: &str, hardware: Option<MacAddr>) -> bool {
    VIRTUAL_NAMES.iter().any(|start| name.to_lowercase().starts_with(start))
        || hardware.is_some_and(|hardware| VIRTUAL_HARDWARE.iter().any(|start| hardware.octets().starts_with(start)))
}

/// `interfaces` gives each one's address, and whether it is virtual.
fn lan_address(listen: IpAddr, container: bool, interfaces: impl Fn() -> Vec<(IpAddr, bool)>) -> Option<IpAddr> {
    if container || listen.is_loopback() {
        return None;
    }
    if !listen.is_unspecified() {
        return Some(listen);
    }
    let usable = interfaces().into_iter().filter_map(|(address, is_virtual)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some((address, is_virtual)),
        _ => None,
    });
    usable.min_by_key(|&(address, is_virtual)| (is_virtual, !address.is_private())).map(|(address, _)| address.into())
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

fn is_localhost(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lan(listen: &str, container: bool) -> Option<String> {
        let interfaces =
            [("127.0.0.1", "lo"), ("172.17.0.1", "docker0"), ("169.254.1.1", "eth1"), ("10.0.0.7", "wlan0")];
        let interfaces = || interfaces.iter().map(|(ip, name)| (ip.parse().unwrap(), is_virtual(name, None))).collect();
        lan_address(listen.parse().unwrap(), container, interfaces).map(|address| address.to_string())
    }

    #[test]
    fn the_home_network_is_chosen_over_other_interfaces() {
        assert_eq!(lan("0.0.0.0", false).as_deref(), Some("10.0.0.7"));
        assert_eq!(lan("192.168.1.5", false).as_deref(), Some("192.168.1.5"));
    }

    #[test]
    fn the_virtual_adapters_of_windows_and_macos_are_told_from_real_ones() {
        for name in [
            "VMware Network Adapter VMnet8",
            "VirtualBox Host-Only Network",
            "vEthernet (WSL)",
            "ZeroTier One [8056c2e21c000001]",
            "OpenVPN Wintun",
            "bridge100",
        ] {
            assert!(is_virtual(name, None), "{name}");
        }
        for hardware in [[0x0a, 0x00, 0x27, 0, 0, 0x0c], [0x00, 0x50, 0x56, 0xc0, 0, 8]] {
            assert!(is_virtual("以太网 2", Some(hardware.into())));
        }
        // Inside a virtual machine, the adapter with this address is the way to the home network.
        let guest = [0x00, 0x50, 0x56, 0x21, 0, 8];
        for name in ["Wi-Fi", "WLAN", "Ethernet 2", "以太网", "en0", "br0", "bridge0"] {
            assert!(!is_virtual(name, Some(guest.into())), "{name}");
        }
    }

    #[test]
    fn no_address_is_offered_that_friends_could_not_reach() {
        assert_eq!(lan("127.0.0.1", false), None);
        assert_eq!(lan("0.0.0.0", true), None);
    }
}
