import colorsys

for colour in [(0, 0, 0), (1, 1, 1), (1, 0, 0), (0.2, 0.4, 0.4), (0.9, 0.8, 0.1), (0.3, 0.1, 0.7), (0.7, 0.9, 0.6)]:
    print(colorsys.rgb_to_hls(*colour), colorsys.rgb_to_hsv(*colour))
    print(colorsys.hls_to_rgb(*colour), colorsys.hsv_to_rgb(*colour))
