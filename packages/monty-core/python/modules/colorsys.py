"""Conversions between RGB and the HLS and HSV colour spaces. Every coordinate is from 0 to 1."""

__all__ = ["hls_to_rgb", "hsv_to_rgb", "rgb_to_hls", "rgb_to_hsv"]


def _hue(r: float, g: float, b: float) -> float:
    high = max(r, g, b)
    red, green, blue = [(high - channel) / (high - min(r, g, b)) for channel in (r, g, b)]
    if r == high:
        sixths = blue - green
    elif g == high:
        sixths = 2.0 + red - blue
    else:
        sixths = 4.0 + green - red
    return sixths / 6.0 % 1.0


def rgb_to_hls(r: float, g: float, b: float) -> tuple[float, float, float]:
    low, high = min(r, g, b), max(r, g, b)
    lightness = (high + low) / 2.0
    if low == high:
        return 0.0, lightness, 0.0
    return _hue(r, g, b), lightness, (high - low) / (high + low if lightness <= 0.5 else 2.0 - high - low)


def _channel(low: float, high: float, hue: float) -> float:
    hue %= 1.0
    if hue < 1 / 6:
        return low + (high - low) * hue * 6.0
    if hue < 0.5:
        return high
    return low + (high - low) * (2 / 3 - hue) * 6.0 if hue < 2 / 3 else low


def hls_to_rgb(h: float, l: float, s: float) -> tuple[float, float, float]:  # noqa: E741
    if s == 0:
        return l, l, l
    high = l * (1.0 + s) if l <= 0.5 else l + s - l * s
    low = 2.0 * l - high
    return _channel(low, high, h + 1 / 3), _channel(low, high, h), _channel(low, high, h - 1 / 3)


def rgb_to_hsv(r: float, g: float, b: float) -> tuple[float, float, float]:
    low, high = min(r, g, b), max(r, g, b)
    return (0.0, 0.0, high) if low == high else (_hue(r, g, b), (high - low) / high, high)


def hsv_to_rgb(h: float, s: float, v: float) -> tuple[float, float, float]:
    if s == 0:
        return v, v, v
    sector = int(h * 6.0)
    part = h * 6.0 - sector
    low, falling, rising = v * (1.0 - s), v * (1.0 - s * part), v * (1.0 - s * (1.0 - part))
    ramp = [v, falling, low, low, rising, v]
    return ramp[sector % 6], ramp[(sector + 4) % 6], ramp[(sector + 2) % 6]
