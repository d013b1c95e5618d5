// One large image through each family of image kernels.

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "bench/loop.hpp"

namespace nppbatch::bench {
namespace {

constexpr NppiSize uhd{3840, 2160}, hd{1920, 1080};
constexpr NppiRect all_uhd{0, 0, 3840, 2160}, all_hd{0, 0, 1920, 1080};
constexpr int w = uhd.width;
constexpr std::size_t pixels = std::size_t{3840} * 2160;
constexpr double turn[2][3] = {{1.2, 0.1, -400}, {-0.1, 1.2, -10}};

/// One call, as `body(player, input, output)`. The sizes are in elements.
template <class In, class Out, class Body>
class LargeImage final : public Loop<LargeImage<In, Out, Body>> {
 public:
  LargeImage(Gpu& gpu, std::size_t read, std::size_t written, Body body)
      : Loop<LargeImage>(gpu),
        body_(body),
        in_(this->template input<In>(read)),
        out_(this->template output<Out>("image", written).actual) {
    this->count_outputs_as_traffic();
  }

  template <class Player>
  void run(const Player& player) const {
    body_(player, in_, out_);
  }

 private:
  Body body_;
  const In* in_;
  Out* out_;
};

template <class In, class Out, class Body>
void add(Suite& suite, const std::string& name, std::size_t read, std::size_t written, Body body) {
  suite.add_cold(
      "image/" + name, {"floor", "npp_loop", "fused", "automatic"}, [&suite, read, written, body] {
        return std::make_unique<LargeImage<In, Out, Body>>(suite.gpu(), read, written, body);
      });
}

void add_geometry(Suite& suite) {
  for (const auto& [name, mode] : {std::pair{"nearest", NPPI_INTER_NN},
                                   {"linear", NPPI_INTER_LINEAR},
                                   {"cubic", NPPI_INTER_CUBIC},
                                   {"super", NPPI_INTER_SUPER},
                                   {"lanczos", NPPI_INTER_LANCZOS}}) {
    add<Npp8u, Npp8u>(suite, std::string("shrink_") + name, 3 * pixels, 3 * pixels / 4,
                      [m = mode](const auto& p, auto in, auto out) {
                        p.template call<nppiResize_8u_C3R_Ctx>(in, 3 * w, uhd, all_uhd, out,
                                                               3 * hd.width, hd, all_hd, m);
                      });
  }
  add<Npp8u, Npp8u>(
      suite, "enlarge", 3 * pixels / 4, 3 * pixels, [](const auto& p, auto in, auto out) {
        p.template call<nppiResize_8u_C3R_Ctx>(in, 3 * hd.width, hd, all_hd, out, 3 * w, uhd,
                                               all_uhd, NPPI_INTER_LINEAR);
      });
  add<Npp8u, Npp8u>(suite, "enlarge_gray", pixels / 4, pixels,
                    [](const auto& p, auto in, auto out) {
                      p.template call<nppiResize_8u_C1R_Ctx>(in, hd.width, hd, all_hd, out, w, uhd,
                                                             all_uhd, NPPI_INTER_LINEAR);
                    });
  add<Npp8u, Npp8u>(suite, "warp", 3 * pixels, 3 * pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiWarpAffine_8u_C3R_Ctx>(in, uhd, 3 * w, all_uhd, out, 3 * w, all_uhd, turn,
                                               NPPI_INTER_LINEAR);
  });
  add<float, float>(suite, "warp_float", pixels, pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiWarpAffine_32f_C1R_Ctx>(in, uhd, 4 * w, all_uhd, out, 4 * w, all_uhd, turn,
                                                NPPI_INTER_LINEAR);
  });
  add<Npp8u, Npp8u>(suite, "mirror", 3 * pixels, 3 * pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiMirror_8u_C3R_Ctx>(in, 3 * w, out, 3 * w, uhd, NPP_VERTICAL_AXIS);
  });
  add<Npp8u, Npp8u>(suite, "transpose", pixels, pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiTranspose_8u_C1R_Ctx>(in, w, out, uhd.height, uhd);
  });
}

void add_copies(Suite& suite) {
  add<Npp8u, float>(suite, "convert", 3 * pixels, 3 * pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiConvert_8u32f_C3R_Ctx>(in, 3 * w, out, 12 * w, uhd);
  });
  add<float, float>(suite, "to_planes", 3 * pixels, 3 * pixels,
                    [](const auto& p, auto in, auto out) {
                      float* const planes[3] = {out, out + pixels, out + 2 * pixels};
                      p.template call<nppiCopy_32f_C3P3R_Ctx>(in, 12 * w, planes, 4 * w, uhd);
                    });
  add<Npp8u, Npp8u>(
      suite, "swap_channels", 3 * pixels, 3 * pixels, [](const auto& p, auto in, auto out) {
        constexpr int order[3] = {2, 1, 0};
        p.template call<nppiSwapChannels_8u_C3R_Ctx>(in, 3 * w, out, 3 * w, uhd, order);
      });
  add<Npp8u, Npp8u>(suite, "border", pixels, pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiCopyReplicateBorder_8u_C1R_Ctx>(in, w, NppiSize{w - 6, uhd.height - 6}, out,
                                                        w, uhd, 3, 3);
  });
}

void add_arithmetic(Suite& suite) {
  add<Npp8u, Npp8u>(suite, "add", 2 * pixels, pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiAdd_8u_C1RSfs_Ctx>(in, w, in + pixels, w, out, w, uhd, 1);
  });
  add<Npp16u, Npp16u>(suite, "multiply", 2 * pixels, pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiMul_16u_C1RSfs_Ctx>(in, 2 * w, in + pixels, 2 * w, out, 2 * w, uhd, 16);
  });
  add<float, float>(suite, "divide", 3 * pixels, 3 * pixels, [](const auto& p, auto in, auto out) {
    constexpr float divisors[3] = {58.4F, 57.1F, 57.4F};
    p.template call<nppiDivC_32f_C3R_Ctx>(in, 12 * w, divisors, out, 12 * w, uhd);
  });
  add<Npp8u, Npp8u>(suite, "and", 6 * pixels, 3 * pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiAnd_8u_C3R_Ctx>(in, 3 * w, in + 3 * pixels, 3 * w, out, 3 * w, uhd);
  });
  add<Npp8u, Npp8u>(suite, "compare", pixels, pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiCompareC_8u_C1R_Ctx>(in, w, Npp8u{20}, out, w, uhd, NPP_CMP_GREATER);
  });
}

void add_colors(Suite& suite) {
  add<Npp8u, Npp8u>(suite, "from_nv12", 3 * pixels / 2, 3 * pixels,
                    [](const auto& p, auto in, auto out) {
                      const Npp8u* const planes[2] = {in, in + pixels};
                      p.template call<nppiNV12ToRGB_8u_P2C3R_Ctx>(planes, w, out, 3 * w, uhd);
                    });
  add<Npp8u, Npp8u>(
      suite, "to_420", 3 * pixels, 3 * pixels / 2, [](const auto& p, auto in, auto out) {
        Npp8u* planes[3] = {out, out + pixels, out + pixels * 5 / 4};
        int steps[3] = {w, w / 2, w / 2};
        p.template call<nppiRGBToYCbCr420_8u_C3P3R_Ctx>(in, 3 * w, planes, steps, uhd);
      });
  add<Npp8u, Npp8u>(suite, "gray", 3 * pixels, pixels, [](const auto& p, auto in, auto out) {
    p.template call<nppiRGBToGray_8u_C3C1R_Ctx>(in, 3 * w, out, w, uhd);
  });
}

void add_filters(Suite& suite) {
  constexpr NppiPoint origin{0, 0};
  constexpr NppiBorderType edge = NPP_BORDER_REPLICATE;
  for (const auto& [name, mask] :
       {std::pair{"gauss_5", NPP_MASK_SIZE_5_X_5}, {"gauss_15", NPP_MASK_SIZE_15_X_15}}) {
    add<Npp8u, Npp8u>(suite, name, pixels, pixels, [=, m = mask](const auto& p, auto in, auto out) {
      p.template call<nppiFilterGaussBorder_8u_C1R_Ctx>(in, w, uhd, origin, out, w, uhd, m, edge);
    });
  }
  add<Npp8u, Npp8u>(suite, "gauss_5_rgb", 3 * pixels, 3 * pixels,
                    [=](const auto& p, auto in, auto out) {
                      p.template call<nppiFilterGaussBorder_8u_C3R_Ctx>(
                          in, 3 * w, uhd, origin, out, 3 * w, uhd, NPP_MASK_SIZE_5_X_5, edge);
                    });
  add<Npp16u, Npp16u>(suite, "box_9", pixels, pixels, [=](const auto& p, auto in, auto out) {
    p.template call<nppiFilterBoxBorder_16u_C1R_Ctx>(in, 2 * w, uhd, origin, out, 2 * w, uhd,
                                                     NppiSize{9, 9}, NppiPoint{4, 4}, edge);
  });
  // The image's first pixels serve as taps, and as a mask.
  add<float, float>(suite, "filter_9", pixels, pixels, [=](const auto& p, auto in, auto out) {
    p.template call<nppiFilterBorder_32f_C1R_Ctx>(in, 4 * w, uhd, origin, out, 4 * w, uhd, in,
                                                  NppiSize{9, 9}, NppiPoint{4, 4}, edge);
  });
  add<Npp8u, Npp8u>(suite, "dilate_5", pixels, pixels, [=](const auto& p, auto in, auto out) {
    p.template call<nppiDilateBorder_8u_C1R_Ctx>(in, w, uhd, origin, out, w, uhd, in,
                                                 NppiSize{5, 5}, NppiPoint{2, 2}, edge);
  });
  add<Npp8u, Npp8u>(suite, "erode_3", pixels, pixels, [=](const auto& p, auto in, auto out) {
    p.template call<nppiErode3x3Border_8u_C1R_Ctx>(in, w, uhd, origin, out, w, uhd, edge);
  });
  add<Npp8u, Npp8u>(suite, "sharpen", pixels, pixels, [=](const auto& p, auto in, auto out) {
    p.template call<nppiFilterSharpenBorder_8u_C1R_Ctx>(in, w, uhd, origin, out, w, uhd, edge);
  });
  add<float, float>(suite, "sobel", pixels, pixels, [=](const auto& p, auto in, auto out) {
    p.template call<nppiFilterSobelVertBorder_32f_C1R_Ctx>(in, 4 * w, uhd, origin, out, 4 * w, uhd,
                                                           edge);
  });
}

}  // namespace

void add_images(Suite& suite) {
  for (const auto add_family : {add_geometry, add_copies, add_arithmetic, add_colors, add_filters})
    add_family(suite);
}

}  // namespace nppbatch::bench
