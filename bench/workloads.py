"""What the manual says of each workload, in the order of its tables."""

LOOPS = {
    "energy": "500 × 8,192 floats: SubC, Mul by a window, Sqr, Sum",
    "crops": "a 1080p NV12 frame to RGB; 100 boxes resized to 64 × 128, converted, normalised and "
    "made planar",
    "piv": "1,024 windows: correlation of 32² in 64², MaxIndx into one slot, x and y to pageable "
    "memory",
    "inspect": "500 8-bit boxes with sides of 24 to 128: Gauss, AbsDiff, CompareC, Erode, Sum",
    "frame_rois": "a copy of a 1080p frame, then mean and deviation of 1,000 boxes of it",
    "pulses": "256 radar pulses of 4,096 samples, mixed with a chirp; their power is added into "
    "one profile",
    "stack": "200 exposures of 256², calibrated, aligned by a warp and added up",
    "lines": "200 slanted lines of a page, straightened to 192 × 32, made gray and normalised",
    "wall": "64 NV12 cameras of 640 × 480, each resized between black bars into its tile of one "
    "screen",
    "focus": "the mean squared gradient of 400 cells with sides of 24 to 96",
    "tiles": "MulC in place on 256 tiles of 128² of one image",
    "strips": "the same on strips of 16 × 4,096",
    "readback": "1,000 copies of one float to pageable memory",
    "serial": "500 calls of Sqrt in place on one signal of 4,096, which run as chains",
    "serial_unfused": "the same with Arctan, which has no kernel",
    "unfused": "RGBToLUV, which has no kernel, on 200 boxes",
}

# For the plot, whose readers have not seen the table.
LOOP_TITLES = {
    "energy": "energy of signals",
    "crops": "boxes to a tensor",
    "piv": "block matching",
    "inspect": "defects in boxes",
    "frame_rois": "statistics of boxes",
    "pulses": "radar pulses",
    "stack": "stacked exposures",
    "lines": "straightened text",
    "wall": "video wall",
    "focus": "sharpness of cells",
    "tiles": "gain on tiles",
    "strips": "gain on strips",
    "readback": "results to the host",
    "serial": "dependent calls",
    "serial_unfused": "dependent, no kernel",
    "unfused": "calls with no kernel",
}

BATCHES = {
    "basic": "max-index of 100 × 10,000 floats",
    "many": "of 10,000 × 1,000",
    "tiny": "of 100,000 × 64",
    "bulk": "of 4,096 × 65,536",
    "few": "of 8 × 2^25",
    "skew": "of one item of 2^26, and 10,000 of 16 to 16,384",
    "skew_device": "the same through `segments`",
    "crawl_tiny": "of 1,000,000 × 8, through `rows`",
    "crawl_tiny_device": "the same through `segments`",
    "mixed": "max-index, min, mean with deviation and L2 norm of each of 100 × 10,000",
    "mixed_large": "the same of 256 × 2^20",
    "rois": "mean and deviation of 1,000 8-bit regions, with sides of 16 to 256, in a 1080p frame",
    "maps": "multiply, 1,000 × 4,096 floats",
    "detect": "the peak of each of 500 × 32,768, then mean and deviation of 16,000 samples placed "
    "by it",
    "energy_large": "the body of `energy` as four typed jobs on 4,096 × 65,536, with its temporary "
    "declared",
    "median": "the medians of 500 × 32,768 floats",
    "labels": "mean and deviation of 4,096 irregular cells in 2048² floats, with `int` labels",
    "boxes": "100 regions of an NV12 frame, with rectangles on the device, to a normalised planar "
    "tensor of 64 × 128",
    "boxes_many": "the same of 1,000",
    "gauss": "a 5 × 5 Gaussian filter on 256 tiles of 128²",
    "match": "normalised cross-correlation of 256 templates of 32² in 96², in floats",
    "peaks": "`match_peak` of 1,024 regions of 32² in 64², in floats",
    "peaks_bytes": "the same in bytes",
}
