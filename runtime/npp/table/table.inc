// Written by scripts/npp_table; edit families.toml instead. See description.hpp.
Area a_015603e(const Values& values) { return whole(values.get<NppiSize>(3)); }
Area a_04de8ee(const Values& values) { return whole(values.get<NppiSize>(4)); }
Area a_0802cc4(const Values& values) { return size_of(values.get<NppiRect>(3)); }
Area a_082afb1(const Values& values) { return whole(values.get<NppiSize>(8)); }
Area a_0db0600(const Values& values) { return bordered(values.get<NppiSize>(6), values.get<NppiSize>(2), values.get<NppiPoint>(3)); }
Area a_0f60b46(const Values& values) { return slid(values.get<NppiSize>(6), values.get<NppiRect>(7)); }
Area a_14024c5(const Values& values) { return taps(values.get<NppiSize>(8)); }
Area a_1647815(const Values& values) { return palette(values.integer(7)); }
Area a_1a90691(const Values& values) { return resized(values.get<NppiSize>(2), values.get<NppiRect>(3), values.get<NppiSize>(6), values.get<NppiRect>(7)); }
Area a_1b7f4d9(const Values& values) { return whole(values.integer(7)); }
Area a_1cf2e71(const Values& values) { return bound(values.get<NppiRect>(7)); }
Area a_1e706f2(const Values& values) { return whole(values.integer(1)); }
Area a_24aa428(const Values& values) { return subsampled(values.get<NppiSize>(4), {4, 2}, {2, 2}); }
Area a_26929e8(const Values& values) { return whole(values.get<NppiSize>(10)); }
Area a_29e3340(const Values& values) { return palette(values.integer(6)); }
Area a_2a35a31(const Values& values) { return subsampled(values.get<NppiSize>(6), {4, 2}, {1, 1}); }
Area a_2dfd26f(const Values& values) { return whole(values.get<NppiSize>(5)); }
Area a_302400c(const Values& values) { return bound(values.get<NppiSize>(6)); }
Area a_30a41ef(const Values& values) { return windowed(values.get<NppiSize>(4), values.get<NppiSize>(5), values.get<NppiPoint>(6)); }
Area a_34e1b5e(const Values& values) { return integral(values.get<NppiSize>(6)); }
Area a_3614628(const Values& values) { return subsampled(values.get<NppiSize>(6), {2, 2}, {2, 1}); }
Area a_3699d04(const Values& values) { return every_overlap(values.get<NppiSize>(2), values.get<NppiSize>(5)); }
Area a_39b768b(const Values& values) { return subsampled(values.get<NppiSize>(4), {4, 2}, {1, 1}); }
Area a_3eb0d80(const Values& values) { return whole(values.integer(8)); }
Area a_4108213(const Values& values) { return subsampled(values.get<NppiSize>(6), {4, 2}, {2, 2}); }
Area a_48414f1(const Values& values) { return whole(values.get<NppiSize>(12)); }
Area a_53181a9(const Values& values) { return around(values.get<NppiSize>(4), 1, 1); }
Area a_623000a(const Values& values) { return bound(values.get<NppiSize>(2)); }
Area a_6ad05ad(const Values& values) { return subsampled(values.get<NppiSize>(4), {4, 2}, {2, 1}); }
Area a_6af54a3(const Values& values) { return integral(values.get<NppiSize>(4)); }
Area a_6ce7aba(const Values& values) { return masked(values.get<NppiSize>(4), values.integer(5)); }
Area a_6cffacc([[maybe_unused]] const Values& values) { return whole(1); }
Area a_736f7a6(const Values& values) { return subsampled(values.get<NppiSize>(6), {2, 2}, {2, 2}); }
Area a_73897c5(const Values& values) { return whole(values.integer(2)); }
Area a_73a9339(const Values& values) { return sought(values.get<NppiSize>(2), values.get<NppiSize>(5)); }
Area a_7f3e4e7(const Values& values) { return subsampled(values.get<NppiSize>(4), {2, 2}, {2, 1}); }
Area a_82044fd(const Values& values) { return whole(values.integer(3)); }
Area a_85f2d19(const Values& values) { return taps(values.get<NppiSize>(6)); }
Area a_861db82(const Values& values) { return around(values.get<NppiSize>(4), radius(values.integer(6), values.integer(7)), 0); }
Area a_8c9b60f(const Values& values) { return bins(values.integer(4)); }
Area a_91d33e4(const Values& values) { return blurred(values.get<NppiSize>(5), values.get<Npp32f>(6)); }
Area a_94aafab(const Values& values) { return windowed(values.get<NppiSize>(4), values.get<NppiSize>(6), values.get<NppiPoint>(7)); }
Area a_9735d11(const Values& values) { return around(values.get<NppiSize>(4), radius(values.integer(5), values.integer(6)), 0); }
Area a_9be34d5(const Values& values) { return whole(values.integer(5)); }
Area a_9cf6c6a(const Values& values) { return subsampled(values.get<NppiSize>(6), {4, 2}, {2, 1}); }
Area a_a0359ca(const Values& values) { return subsampled(values.get<NppiSize>(6), {2, 2}, {1, 1}); }
Area a_a928d14(const Values& values) { return transposed(values.get<NppiSize>(4)); }
Area a_b42b58b(const Values& values) { return around(values.get<NppiSize>(4), values.integer(5) / 2, values.integer(5) / 2); }
Area a_b5fddf8(const Values& values) { return bound(values.get<NppiRect>(6)); }
Area a_b6df84d(const Values& values) { return whole(values.get<NppiSize>(2)); }
Area a_bc30f13(const Values& values) { return bins(values.integer(5)); }
Area a_cb2d921(const Values& values) { return around(values.get<NppiSize>(2), 6, 6); }
Area a_d0651a0([[maybe_unused]] const Values& values) { return whole(4); }
Area a_d189a61(const Values& values) { return subsampled(values.get<NppiSize>(4), {4, 2}, {4, 1}); }
Area a_d7b0d6b(const Values& values) { return around(values.get<NppiSize>(4), 0, radius(values.integer(5), values.integer(6))); }
Area a_d9aaa65(const Values& values) { return subsampled(values.get<NppiSize>(6), {4, 2}, {4, 1}); }
Area a_db0f239(const Values& values) { return sampled(values.get<NppiSize>(2), values.get<NppiRect>(3)); }
Area a_e10c957([[maybe_unused]] const Values& values) { return whole(3); }
Area a_e26911c(const Values& values) { return around(values.get<NppiSize>(4), 0, radius(values.integer(6), values.integer(7))); }
Area a_ea0481e(const Values& values) { return bordered(values.get<NppiSize>(12), values.get<NppiSize>(2), values.get<NppiPoint>(3)); }
Area a_ec1effe(const Values& values) { return every_fit(values.get<NppiSize>(2), values.get<NppiSize>(5)); }
Area a_ec47fc1(const Values& values) { return subsampled(values.get<NppiSize>(4), {2, 2}, {1, 1}); }
Area a_ee1ff6e(const Values& values) { return whole(values.integer(6)); }
Area a_f408319(const Values& values) { return whole(values.get<NppiSize>(6)); }
Area a_f5ad5ab(const Values& values) { return subsampled(values.get<NppiSize>(4), {2, 2}, {2, 2}); }
Area a_f9deebb(const Values& values) { return sampled(values.get<NppiSize>(1), values.get<NppiRect>(3)); }
constexpr ParameterFacts p_0175e4f[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_017d28d[] = {{"pBatchList", Part::other}, {"nBatchSize", Part::value}};
constexpr ParameterFacts p_0574d78[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMin", Part::memory}, {"pIndx", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_05a55e5[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nConstant", Part::value}};
constexpr ParameterFacts p_05f0652[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_06bff9d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"aMax", Part::memory}};
constexpr ParameterFacts p_06fa3e3[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"nConstant", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_08c76a2[] = {{"pSrcDst", Part::memory}, {"nLength", Part::size}, {"nLevel", Part::value}, {"nRelOp", Part::mode}};
constexpr ParameterFacts p_08ef198[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"aMax", Part::memory}, {"aIndexX", Part::memory}, {"aIndexY", Part::memory}};
constexpr ParameterFacts p_0959b09[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMaxAbs", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_096d871[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nMin", Part::value}, {"nMax", Part::value}};
constexpr ParameterFacts p_0a6d858[] = {{"pSrc", Part::host_array, 2, Type::none}, {"aSrcStep", Part::host_array, 2, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_0b43607[] = {{"nValue", Part::value}, {"pDst", Part::memory}, {"nLength", Part::size}};
constexpr ParameterFacts p_0e38e19[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"aNormDiff", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_0f62898[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pConstants", Part::host_array, 4, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nEpsilon", Part::value}};
constexpr ParameterFacts p_101cebc[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"oCenter", Part::other}, {"nAstigmatismRatio", Part::value}, {"nOrientationRadians", Part::value}, {"pProfileData", Part::other}, {"nProfileSamples", Part::value}};
constexpr ParameterFacts p_115b475[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSrcSizeROI", Part::other}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"nTopBorderHeight", Part::value}, {"nLeftBorderWidth", Part::value}};
constexpr ParameterFacts p_1177ea2[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"nMinSiteValue", Part::value}, {"nMaxSiteValue", Part::value}, {"pDstVoronoi", Part::memory}, {"nDstVoronoiStep", Part::step}, {"pDstVoronoiIndices", Part::memory}, {"nDstVoronoiIndicesStep", Part::step}, {"pDstVoronoiAbsoluteManhattanDistances", Part::memory}, {"nDstVoronoiAbsoluteManhattanDistancesStep", Part::step}, {"pDstTransform", Part::memory}, {"nDstTransformStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_124729a[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}};
constexpr ParameterFacts p_13f0e2d[] = {{"pConstant", Part::memory}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_14a036d[] = {{"pSrcDst", Part::host_array, 3, Type::none}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_1508aba[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pMask", Part::memory}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_156ac17[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nAlpha", Part::value}};
constexpr ParameterFacts p_174f010[] = {{"aValues", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_1802c2f[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"aDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_1847c9f[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"aDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_1851006[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholds", Part::host_array, 3, Type::none}, {"rValues", Part::host_array, 3, Type::none}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_18c4213[] = {{"pSrc", Part::host_array, 4, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_196dcb5[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcRoiSize", Part::size}, {"pTpl", Part::memory}, {"nTplStep", Part::step}, {"oTplRoiSize", Part::shape}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"pDeviceBuffer", Part::buffer}, {"pAdvancedScratchBuffer", Part::buffer}};
constexpr ParameterFacts p_199e057[] = {{"nValue", Part::value}, {"pDst", Part::memory}, {"nLength", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_1a34dce[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_1b3a571[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"eGrid", Part::other}, {"eInterpolation", Part::interpolation}, {"nAlpha", Part::value}};
constexpr ParameterFacts p_1cada3e[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eNorm", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_1cb7e78[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMinAbs", Part::memory}, {"pIndx", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_1d4ad6d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholds", Part::host_array, 3, Type::none}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_1d4d6ef[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pMin", Part::memory}, {"pIndexX", Part::memory}, {"pIndexY", Part::memory}};
constexpr ParameterFacts p_1dceaae[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pMax", Part::memory}, {"pIndexX", Part::memory}, {"pIndexY", Part::memory}};
constexpr ParameterFacts p_1dfe57d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pMask", Part::memory}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}};
constexpr ParameterFacts p_1e3c363[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pCounts", Part::memory}, {"nLowerBound", Part::value}, {"nUpperBound", Part::value}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_1eab6c8[] = {{"pSrc", Part::host_array, 4, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_1ead49c[] = {{"pSrc", Part::host_array, 3, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"aSrcQuad", Part::host_array, 8, Type::f64}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aDstQuad", Part::host_array, 8, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_1fb5f55[] = {{"pSrc", Part::memory}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"nXFactor", Part::value}, {"nYFactor", Part::value}, {"nXShift", Part::value}, {"nYShift", Part::value}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_211cd23[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"aDstOrder", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_22595a1[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pStdDev", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_22e22ab[] = {{"nValue", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pMask", Part::memory}, {"nMaskStep", Part::step}};
constexpr ParameterFacts p_22ff43b[] = {{"pSrc", Part::host_array, 3, Type::none}, {"rSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::host_array, 3, Type::none}, {"rDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_23707a7[] = {{"pSrc", Part::host_array, 4, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aCoeffs", Part::host_array, 6, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_239f201[] = {{"aSrc", Part::host_array, 3, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"aDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aCoeffs", Part::host_array, 6, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_253c877[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMinAbs", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_2766505[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"rndMode", Part::mode}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_2789e8a[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pPSNR", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_2796df6[] = {{"aConstants", Part::host_array, 3, Type::none}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_2836296[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholds", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_286eb2c[] = {{"aValue", Part::host_array, 4, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_28e71d3[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"nMinSiteValue", Part::value}, {"nMaxSiteValue", Part::value}, {"pDstVoronoi", Part::memory}, {"nDstVoronoiStep", Part::step}, {"pDstVoronoiIndices", Part::memory}, {"nDstVoronoiIndicesStep", Part::step}, {"pDstVoronoiRelativeManhattanDistances", Part::memory}, {"nDstVoronoiRelativeManhattanDistancesStep", Part::step}, {"pDstTransform", Part::memory}, {"nDstTransformStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_2996df8[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_2a0a1d3[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nColorKeyConst", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_2a0c9b9[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pKernel", Part::memory}, {"nMaskSize", Part::value}, {"nAnchor", Part::value}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_2a6f73e[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMin", Part::memory}, {"pMinIndx", Part::memory}, {"pMax", Part::memory}, {"pMaxIndx", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_2a7e8ba[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eFilterType", Part::other}, {"eMaskSize", Part::other}, {"eAvgWindowSize", Part::other}, {"nK", Part::value}, {"nScale", Part::value}, {"eBorderType", Part::other}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_2a98163[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pConstants", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nEpsilon", Part::value}};
constexpr ParameterFacts p_2acc83f[] = {{"pSrcBatchList", Part::other}, {"pDstBatchList", Part::other}, {"nBatchSize", Part::value}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_2afbc13[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"rDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_2b2903e[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aCoeffs", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_2b6cd7b[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMaxAbs", Part::memory}, {"pIndx", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_2c98ce2[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThreshold", Part::value}};
constexpr ParameterFacts p_2d8b965[] = {{"pSrc", Part::memory}, {"pSrcDst", Part::memory}, {"nLength", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_2e05dde[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"nCOI", Part::value}, {"pNormDiff", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_2e59ffd[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"pValues", Part::other}, {"pLevels", Part::host_array, 3, Type::none}, {"aLevels", Part::other}};
constexpr ParameterFacts p_2f1217c[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSizeROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"nTopBorderHeight", Part::value}, {"nLeftBorderWidth", Part::value}};
constexpr ParameterFacts p_2f1d76c[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"aCounts", Part::memory}, {"aLowerBound", Part::host_array, 3, Type::none}, {"aUpperBound", Part::host_array, 3, Type::none}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_2f25e51[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pConstant", Part::memory}};
constexpr ParameterFacts p_2f9f651[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholds", Part::host_array, 3, Type::none}, {"rValues", Part::host_array, 3, Type::none}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_30157ee[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSrcOffset", Part::other}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eColorSpace", Part::other}, {"alpha", Part::value}};
constexpr ParameterFacts p_31a67e6[] = {{"pSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_31e3d70[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"nCOI", Part::value}, {"pDeviceBuffer", Part::buffer}, {"pMean", Part::memory}, {"pStdDev", Part::memory}};
constexpr ParameterFacts p_3205144[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pKernel", Part::memory}, {"oKernelSize", Part::window}, {"oAnchor", Part::other}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_32779c1[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"nCutoffValue", Part::value}, {"nSubPixelXShift", Part::value}, {"nSubPixelYShift", Part::value}, {"pDstVoronoi", Part::other}, {"nDstVoronoiStep", Part::step}, {"pDstVoronoiIndices", Part::other}, {"nDstVoronoiIndicesStep", Part::step}, {"pDstVoronoiAbsoluteManhattanDistances", Part::other}, {"nDstVoronoiAbsoluteManhattanDistancesStep", Part::step}, {"pDstTransform", Part::other}, {"nDstTransformStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pAntialiasingDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_32dff32[] = {{"pSrc", Part::host_array, 3, Type::none}, {"rSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_3340260[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pHist", Part::memory}, {"nLevels", Part::level_count}, {"nLowerLevel", Part::value}, {"nUpperLevel", Part::value}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_3391b78[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oROI", Part::size}, {"flip", Part::other}};
constexpr ParameterFacts p_33d7c51[] = {{"pCompressedMarkerLabels", Part::other}, {"nCompressedMarkerLabelsStep", Part::step}, {"oSizeROI", Part::size}, {"nMaxMarkerLabelID", Part::value}, {"pMarkerLabelsInfoList", Part::other}, {"pContoursImage", Part::other}, {"nContoursImageStep", Part::step}, {"pContoursDirectionImage", Part::other}, {"nContoursDirectionImageStep", Part::step}, {"pContoursTotalsInfoHost", Part::other}, {"pContoursPixelCountsListDev", Part::other}, {"pContoursPixelCountsListHost", Part::other}, {"pContoursPixelStartingOffsetDev", Part::other}, {"pContoursPixelStartingOffsetHost", Part::other}};
constexpr ParameterFacts p_34a514c[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"vSub", Part::value}, {"vDiv", Part::value}};
constexpr ParameterFacts p_360ec95[] = {{"aSrc", Part::host_array, 4, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_36fe253[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pError", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_370afac[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"aMin", Part::memory}, {"aIndexX", Part::memory}, {"aIndexY", Part::memory}};
constexpr ParameterFacts p_372b13a[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pTable", Part::memory}, {"nBitSize", Part::value}};
constexpr ParameterFacts p_3771dba[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"aNoise", Part::host_array, 4, Type::none}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_3902990[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThreshold", Part::value}, {"nValue", Part::value}};
constexpr ParameterFacts p_3a32d92[] = {{"pSrc", Part::host_array, 3, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aCoeffs", Part::host_array, 9, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_3a44d69[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"nDx", Part::value}, {"nDy", Part::value}};
constexpr ParameterFacts p_3aaec95[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"aNorm", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_3b0806d[] = {{"pSrc", Part::host_array, 4, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"aSrcQuad", Part::host_array, 8, Type::f64}, {"pDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aDstQuad", Part::host_array, 8, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_3bdb743[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSeed", Part::other}, {"nMin", Part::value}, {"nMax", Part::value}, {"nNewValue", Part::value}, {"nBoundaryValue", Part::value}, {"eNorm", Part::other}, {"oSizeROI", Part::size}, {"pConnectedRegion", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_3c9efb4[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nColorKeyConst", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_3ce59ee[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThreshold", Part::value}, {"nValue", Part::value}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_3df87f5[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMax", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_3dfb09d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eNorm", Part::other}};
constexpr ParameterFacts p_3e8172e[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMin", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_3ef742c[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholdsLT", Part::host_array, 3, Type::none}, {"rValuesLT", Part::host_array, 3, Type::none}, {"rThresholdsGT", Part::host_array, 3, Type::none}, {"rValuesGT", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_3fd13fd[] = {{"pSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"oSrcOffset", Part::other}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eColorSpace", Part::other}};
constexpr ParameterFacts p_40880ac[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"nLevel", Part::value}, {"nValue", Part::value}};
constexpr ParameterFacts p_414c2a2[] = {{"pSrc1", Part::memory}, {"pSrc2", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"nRndMode", Part::mode}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_41c6b5d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"pBuffer", Part::buffer}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_4259ae5[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"nCOI", Part::value}, {"pDeviceBuffer", Part::buffer}, {"pMean", Part::memory}, {"pStdDev", Part::memory}};
constexpr ParameterFacts p_44a70ba[] = {{"pSrcDst", Part::memory}, {"nLength", Part::size}, {"nParam", Part::value}};
constexpr ParameterFacts p_4507ac7[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pValues", Part::other}, {"pLevels", Part::host_array, 3, Type::none}, {"aLevels", Part::other}};
constexpr ParameterFacts p_4532db8[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"pMarkerLabels", Part::other}, {"nMarkerLabelsStep", Part::step}, {"eNorm", Part::other}, {"eSegmentBoundaryType", Part::other}, {"oSizeROI", Part::size}, {"pDeviceMemoryBuffer", Part::buffer}};
constexpr ParameterFacts p_455fae6[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"nAlpha1", Part::value}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"nAlpha2", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nColorKeyConst", Part::host_array, 3, Type::none}, {"nppAlphaOp", Part::other}};
constexpr ParameterFacts p_45c09f0[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pSSIM", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_45f12af[] = {{"pSrc", Part::memory}, {"nValue", Part::value}, {"pDst", Part::memory}, {"nLength", Part::size}};
constexpr ParameterFacts p_4639e48[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"aConstants", Part::host_array, 4, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_46c9852[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pKernel", Part::memory}, {"oKernelSize", Part::window}, {"oAnchor", Part::other}, {"nDivisor", Part::value}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_46f9d27[] = {{"pSrc1", Part::memory}, {"pSrc2", Part::memory}, {"nLength", Part::size}, {"pDp", Part::memory}, {"nScaleFactor", Part::scale}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_46fc86f[] = {{"aValue", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pMask", Part::memory}, {"nMaskStep", Part::step}};
constexpr ParameterFacts p_46fe1cf[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_47d15b9[] = {{"pMarkerLabelsInfoListDev", Part::other}, {"pMarkerLabelsInfoListHost", Part::other}, {"pContoursDirectionImageDev", Part::other}, {"nContoursDirectionImageStep", Part::step}, {"pContoursPixelGeometryListsDev", Part::other}, {"pContoursPixelGeometryListsHost", Part::other}, {"pContoursGeometryImageHost", Part::other}, {"nContoursGeometryImageStep", Part::step}, {"pContoursPixelCountsListDev", Part::other}, {"pContoursPixelsFoundListDev", Part::other}, {"pContoursPixelsFoundListHost", Part::other}, {"pContoursPixelsStartingOffsetDev", Part::other}, {"pContoursPixelsStartingOffsetHost", Part::other}, {"nTotalImagePixelContourCount", Part::value}, {"nMaxMarkerLabelID", Part::value}, {"nFirstContourGeometryListID", Part::value}, {"nLastContourGeometryListID", Part::value}, {"pContoursBlockSegmentListDev", Part::other}, {"pContoursBlockSegmentListHost", Part::other}, {"bOutputInCounterclockwiseOrder", Part::value}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_47dee71[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"pValues", Part::memory}, {"pLevels", Part::memory}, {"nLevels", Part::level_count}};
constexpr ParameterFacts p_4865159[] = {{"pSrcDst", Part::memory}, {"nLength", Part::size}, {"nLevel", Part::value}, {"nValue", Part::value}};
constexpr ParameterFacts p_487a7c5[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_48f380c[] = {{"pSrc1BatchList", Part::other}, {"pSrc2BatchList", Part::other}, {"nBatchSize", Part::value}, {"oSizeROI", Part::size}, {"pMSE", Part::other}, {"pDeviceBufferList", Part::other}};
constexpr ParameterFacts p_4a77907[] = {{"pSrc", Part::host_array, 3, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pXMap", Part::memory}, {"nXMapStep", Part::step}, {"pYMap", Part::memory}, {"nYMapStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_4aa030f[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}};
constexpr ParameterFacts p_4ae2a98[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_4b5575c[] = {{"pConstants", Part::memory}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_4bb5793[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSizeROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"nTopBorderHeight", Part::value}, {"nLeftBorderWidth", Part::value}, {"aValue", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_4edec88[] = {{"pSrc", Part::host_array, 3, Type::none}, {"rSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_4f0a2ef[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"nCOI", Part::value}, {"pDeviceBuffer", Part::buffer}, {"pMean", Part::memory}};
constexpr ParameterFacts p_4facd36[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"pNorm", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_50eb708[] = {{"pConstants", Part::memory}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_517e178[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pDp", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_51807ed[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMean", Part::memory}, {"pStdDev", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_51c59bf[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nRate", Part::value}, {"nFilterTaps", Part::value}, {"pKernel", Part::memory}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_52393ce[] = {{"pSrc1BatchList", Part::other}, {"pSrc2BatchList", Part::other}, {"nBatchSize", Part::value}, {"oMaxSizeROI", Part::other}, {"pWMSSSIM", Part::other}, {"pDeviceBufferList", Part::other}};
constexpr ParameterFacts p_5271870[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"nLevel", Part::value}, {"nRelOp", Part::mode}};
constexpr ParameterFacts p_52c8d63[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pNormDiff", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_52ec327[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"aDstOrder", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_53de2af[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"pSqr", Part::memory}, {"nSqrStep", Part::step}, {"oSrcROI", Part::size}, {"nVal", Part::value}, {"nValSqr", Part::value}};
constexpr ParameterFacts p_542f247[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholds", Part::host_array, 3, Type::none}, {"rValues", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_5435c43[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSrcROI", Part::size}};
constexpr ParameterFacts p_569cc7d[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"nCutoffValue", Part::value}, {"nSubPixelXShift", Part::value}, {"nSubPixelYShift", Part::value}, {"pDstVoronoi", Part::other}, {"nDstVoronoiStep", Part::step}, {"pDstVoronoiIndices", Part::other}, {"nDstVoronoiIndicesStep", Part::step}, {"pDstVoronoiRelativeManhattanDistances", Part::other}, {"nDstVoronoiRelativeManhattanDistancesStep", Part::step}, {"pDstTransform", Part::other}, {"nDstTransformStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pAntialiasingDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_57580f8[] = {{"pSrc", Part::host_array, 4, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aCoeffs", Part::host_array, 9, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_57803ad[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"nConstant", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nEpsilon", Part::value}};
constexpr ParameterFacts p_5780ac9[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pMean", Part::memory}};
constexpr ParameterFacts p_59f1c72[] = {{"aValue", Part::host_array, 2, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_5a3c9d2[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_5a6ee6d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pKernel", Part::memory}, {"oKernelSize", Part::window}, {"oAnchor", Part::other}, {"nDivisor", Part::value}};
constexpr ParameterFacts p_5aa0572[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSeed", Part::other}, {"nMin", Part::value}, {"nMax", Part::value}, {"nNewValue", Part::value}, {"eNorm", Part::other}, {"oSizeROI", Part::size}, {"pConnectedRegion", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_5b03102[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"aNoise", Part::host_array, 3, Type::none}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_5be5cf2[] = {{"pSrc", Part::host_array, 3, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aCoeffs", Part::host_array, 6, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_5c18410[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nFilterTaps", Part::value}, {"pKernel", Part::memory}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_5d5236a[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eFilterType", Part::other}, {"eMaskSize", Part::other}, {"nLowThreshold", Part::value}, {"nHighThreshold", Part::value}, {"eNorm", Part::other}, {"eBorderType", Part::other}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_5dca893[] = {{"pSrc1BatchList", Part::other}, {"pSrc2BatchList", Part::other}, {"nBatchSize", Part::value}, {"oSizeROI", Part::size}, {"pWMSSSIM", Part::other}, {"pDeviceBufferList", Part::other}};
constexpr ParameterFacts p_5f0151f[] = {{"oSmallestSrcSize", Part::other}, {"oSrcRectROI", Part::other}, {"oDstRectROI", Part::other}, {"eInterpolation", Part::interpolation}, {"pBatchList", Part::other}, {"nBatchSize", Part::value}};
constexpr ParameterFacts p_600bd64[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"nAlphaValue", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pTables", Part::host_array, 3, Type::none}, {"nBitSize", Part::value}};
constexpr ParameterFacts p_6022bed[] = {{"pSrc", Part::other}, {"srcStep", Part::step}, {"oSrcOffset", Part::other}, {"pDst", Part::other}, {"dstStep", Part::step}, {"oSizeROI", Part::size}, {"eColorSpace", Part::other}};
constexpr ParameterFacts p_610a339[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"aDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_61357e3[] = {{"pSrc", Part::host_array, 3, Type::none}, {"aSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_617b87b[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aDstOrder", Part::host_array, 4, Type::none}, {"nValue", Part::value}};
constexpr ParameterFacts p_6223dda[] = {{"pSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"aDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_62313ac[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholds", Part::host_array, 3, Type::none}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_62baecd[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholdsLT", Part::host_array, 3, Type::none}, {"rValuesLT", Part::host_array, 3, Type::none}, {"rThresholdsGT", Part::host_array, 3, Type::none}, {"rValuesGT", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_6311723[] = {{"pSrc", Part::host_array, 3, Type::none}, {"rSrcStep", Part::host_array, 3, Type::none}, {"pDstY", Part::memory}, {"nDstYStep", Part::step}, {"pDstCbCr", Part::memory}, {"nDstCbCrStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_63595a0[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"aSum", Part::memory}};
constexpr ParameterFacts p_644c688[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pValZC", Part::memory}, {"tZCType", Part::mode}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_6531dcf[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nEpsilon", Part::value}};
constexpr ParameterFacts p_670c1e8[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThreshold", Part::value}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_68c46ab[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"nCOI", Part::value}, {"pMinValue", Part::memory}, {"pMaxValue", Part::memory}, {"pMinIndex", Part::memory}, {"pMaxIndex", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_693977b[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nFilterTaps", Part::value}, {"pKernel", Part::memory}};
constexpr ParameterFacts p_6aabbea[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pConstants", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_6b0216b[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}};
constexpr ParameterFacts p_6b23dfc[] = {{"pSrc", Part::host_array, 4, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"nXFactor", Part::value}, {"nYFactor", Part::value}, {"nXShift", Part::value}, {"nYShift", Part::value}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_6bc5e0e[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcRoiSize", Part::size}, {"pTpl", Part::memory}, {"nTplStep", Part::step}, {"oTplRoiSize", Part::shape}, {"pDst", Part::memory}, {"nDstStep", Part::step}};
constexpr ParameterFacts p_6c29ec4[] = {{"oValue", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_6d213b0[] = {{"pSrcDst", Part::memory}, {"nLength", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_6d2bf8f[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_6d80083[] = {{"pSrc1BatchList", Part::other}, {"pSrc2BatchList", Part::other}, {"nBatchSize", Part::value}, {"oSizeROI", Part::size}, {"pPSNR", Part::other}, {"pDeviceBufferList", Part::other}};
constexpr ParameterFacts p_6e4f6a1[] = {{"pSrcBatchList", Part::host_array, 3, Type::none}, {"pDstBatchList", Part::other}, {"nBatchSize", Part::value}, {"oMaxSizeROI", Part::other}};
constexpr ParameterFacts p_6f3928d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pMinValue", Part::memory}, {"pMaxValue", Part::memory}, {"pMinIndex", Part::memory}, {"pMaxIndex", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_701edf7[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"eBorderType", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_703d92c[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"hpLocations", Part::other}, {"nLocations", Part::value}, {"pDstWindowDescriptorBuffer", Part::other}, {"oSizeROI", Part::size}, {"oHOGConfig", Part::other}, {"pScratchBuffer", Part::buffer}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_708837d[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"aConstants", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_70a674d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pHist", Part::memory}, {"pLevels", Part::memory}, {"nLevels", Part::level_count}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_70aab89[] = {{"aValues", Part::host_array, 2, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_70c8a5e[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pHist", Part::host_array, 4, Type::none}, {"nLevels", Part::host_array, 4, Type::none}, {"nLowerLevel", Part::host_array, 4, Type::none}, {"nUpperLevel", Part::host_array, 4, Type::none}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_70cf86e[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eAlphaOp", Part::other}};
constexpr ParameterFacts p_718a360[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"aConstants", Part::host_array, 4, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_71d23c5[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"nDelta", Part::value}, {"nThreshold", Part::value}, {"pDeviceLines", Part::other}, {"nMaxLineCount", Part::value}, {"pDeviceLineCount", Part::other}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_7295218[] = {{"nMaxWidth", Part::value}, {"nMaxHeight", Part::value}, {"pBatchSrc", Part::other}, {"pBatchDst", Part::other}, {"pBatchROI", Part::other}, {"nBatchSize", Part::value}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_737b8e7[] = {{"pSrcY", Part::memory}, {"nSrcYStep", Part::step}, {"pSrcCbCr", Part::memory}, {"nSrcCbCrStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_73825e4[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDstY", Part::memory}, {"nDstYStep", Part::step}, {"pDstCbCr", Part::memory}, {"nDstCbCrStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_74eb9c2[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pHist", Part::host_array, 3, Type::none}, {"pLevels", Part::host_array, 3, Type::none}, {"nLevels", Part::host_array, 3, Type::none}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_751043f[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pValues", Part::host_array, 3, Type::none}, {"pLevels", Part::host_array, 3, Type::none}, {"nLevels", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_757b855[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_75ca991[] = {{"pSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcRectROI", Part::other}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oDstSize", Part::other}, {"oDstRectROI", Part::other}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_773fafa[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcRoiSize", Part::size}, {"pTpl", Part::memory}, {"nTplStep", Part::step}, {"oTplRoiSize", Part::shape}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_7839997[] = {{"pSrc", Part::host_array, 3, Type::none}, {"rSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_7888330[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"nCOI", Part::value}, {"pNormRel", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_789e26d[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_7904cdb[] = {{"aValue", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_790ff91[] = {{"nConstant", Part::value}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_793266c[] = {{"pSrc", Part::memory}, {"pSrcDst", Part::memory}, {"nLength", Part::size}};
constexpr ParameterFacts p_79c4d78[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"hint", Part::value}};
constexpr ParameterFacts p_79e600e[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pMax", Part::memory}};
constexpr ParameterFacts p_7b86e55[] = {{"pSrc", Part::other}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"nXFactor", Part::value}, {"nYFactor", Part::value}, {"pBuffer", Part::buffer}, {"eInterpolationMode", Part::value}};
constexpr ParameterFacts p_7c0bdb0[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcRoiSize", Part::size}, {"pTpl", Part::memory}, {"nTplStep", Part::step}, {"oTplRoiSize", Part::shape}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_7dc13fb[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nAlpha", Part::value}};
constexpr ParameterFacts p_7e83ed0[] = {{"pSrc", Part::memory}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"nAngle", Part::value}, {"nShiftX", Part::value}, {"nShiftY", Part::value}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_7f16a71[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"nMinSiteValue", Part::value}, {"nMaxSiteValue", Part::value}, {"pDstVoronoi", Part::other}, {"nDstVoronoiStep", Part::step}, {"pDstVoronoiIndices", Part::other}, {"nDstVoronoiIndicesStep", Part::step}, {"pDstVoronoiAbsoluteManhattanDistances", Part::other}, {"nDstVoronoiAbsoluteManhattanDistancesStep", Part::step}, {"pDstTransform", Part::other}, {"nDstTransformStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pAntialiasingDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_81df427[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pMSSSIM", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_831d481[] = {{"nMin", Part::value}, {"nMax", Part::value}, {"oSizeROI", Part::size}, {"pBatchList", Part::other}, {"nBatchSize", Part::value}};
constexpr ParameterFacts p_837289c[] = {{"aValue", Part::host_array, 4, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pMask", Part::memory}, {"nMaskStep", Part::step}};
constexpr ParameterFacts p_847040e[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pConstants", Part::host_array, 4, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_8472d2a[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pSum", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_85c236c[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aDstOrder", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_86ebd2c[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_8737385[] = {{"pSrc", Part::memory}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"aSrcQuad", Part::host_array, 8, Type::f64}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aDstQuad", Part::host_array, 8, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_87fa795[] = {{"aConstants", Part::host_array, 3, Type::none}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_89ca095[] = {{"pSrc", Part::memory}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pXMap", Part::memory}, {"nXMapStep", Part::step}, {"pYMap", Part::memory}, {"nYMapStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_89f5422[] = {{"pSrc", Part::memory}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aCoeffs", Part::host_array, 9, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_8a194b5[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aCoeffs", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_8b0e427[] = {{"pSrc", Part::host_array, 3, Type::none}, {"aSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_8ba6adc[] = {{"pSrc", Part::host_array, 4, Type::none}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcRectROI", Part::other}, {"pDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oDstSize", Part::other}, {"oDstRectROI", Part::other}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_8be636e[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pTables", Part::host_array, 4, Type::none}, {"nBitSize", Part::value}};
constexpr ParameterFacts p_8c0d0dc[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 16, Type::f32}, {"aConstants", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_8c758ed[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"nDelta", Part::value}, {"nThreshold", Part::value}, {"pDeviceLines", Part::other}, {"oDstROI", Part::other}, {"nMaxLineCount", Part::value}, {"pDeviceLineCount", Part::other}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_8c825b2[] = {{"pSrc", Part::host_array, 3, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"nXFactor", Part::value}, {"nYFactor", Part::value}, {"nXShift", Part::value}, {"nYShift", Part::value}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_8d3e811[] = {{"pSrc1", Part::memory}, {"pSrc2", Part::memory}, {"nLength", Part::size}, {"pNorm", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_8db16c5[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pMin", Part::memory}, {"pMax", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_8e18546[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pNorm", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_90afb1c[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pKernel", Part::memory}, {"nMaskSize", Part::value}, {"nAnchor", Part::value}, {"nDivisor", Part::value}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_9109423[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMean", Part::memory}, {"pStdDev", Part::memory}, {"nScaleFactor", Part::scale}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_91e6318[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pHist", Part::host_array, 4, Type::none}, {"pLevels", Part::host_array, 4, Type::none}, {"nLevels", Part::host_array, 4, Type::none}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_922207a[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pNorm", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_92aa5f5[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"aMean", Part::memory}};
constexpr ParameterFacts p_9305720[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"eGrid", Part::other}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_93ce72a[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholds", Part::host_array, 3, Type::none}, {"rValues", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_93f6213[] = {{"pSrc", Part::memory}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aCoeffs", Part::host_array, 6, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_94afa80[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMean", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_955ec66[] = {{"pSrc1", Part::memory}, {"pSrc2", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}};
constexpr ParameterFacts p_957f7e0[] = {{"nValue", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_95d687b[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nRadius", Part::value}, {"nStepBetweenSrcPixels", Part::value}, {"nValSquareSigma", Part::value}, {"nPosSquareSigma", Part::value}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_966a138[] = {{"pSrcDst", Part::memory}, {"nLength", Part::size}};
constexpr ParameterFacts p_9753b2b[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nColorKeyConst", Part::value}};
constexpr ParameterFacts p_97a09ce[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oROI", Part::size}, {"nMaskSize", Part::value}, {"nAnchor", Part::value}};
constexpr ParameterFacts p_98e11e1[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_99aa0d6[] = {{"aSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_99dd034[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oROI", Part::size}, {"pKernel", Part::memory}, {"nMaskSize", Part::value}, {"nAnchor", Part::value}, {"nDivisor", Part::value}};
constexpr ParameterFacts p_9a9564b[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSeed", Part::other}, {"nNewValue", Part::value}, {"nBoundaryValue", Part::value}, {"eNorm", Part::other}, {"oSizeROI", Part::size}, {"pConnectedRegion", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_9b07463[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSrcOffset", Part::other}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eColorSpace", Part::other}};
constexpr ParameterFacts p_9b4ad4d[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSeed", Part::other}, {"aNewValues", Part::host_array, 3, Type::none}, {"aBoundaryValues", Part::host_array, 3, Type::none}, {"eNorm", Part::other}, {"oSizeROI", Part::size}, {"pConnectedRegion", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_9ba0dc8[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"aConstants", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_9baf8ab[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eMaskSize", Part::other}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_9c5b3b2[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nAval", Part::value}};
constexpr ParameterFacts p_9d122b2[] = {{"pSrc", Part::host_array, 3, Type::none}, {"aSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::host_array, 3, Type::none}, {"aDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_9d88dd3[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSizeROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"nTopBorderHeight", Part::value}, {"nLeftBorderWidth", Part::value}, {"nValue", Part::value}};
constexpr ParameterFacts p_9e25be1[] = {{"pSrcDstBatchList", Part::other}, {"pBufferList", Part::other}, {"pNewMaxLabelIDList", Part::other}, {"nBatchSize", Part::value}, {"oMaxSizeROI", Part::other}, {"nLargestPerImageBufferSize", Part::value}};
constexpr ParameterFacts p_a06517b[] = {{"pSrc", Part::host_array, 2, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"aDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_a0996f9[] = {{"pSrc", Part::host_array, 3, Type::none}, {"aSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_a0a5bbc[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"aNoise", Part::host_array, 1, Type::none}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_a1afeba[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"nCutoffValue", Part::value}, {"nSubPixelXShift", Part::value}, {"nSubPixelYShift", Part::value}, {"pDstVoronoi", Part::other}, {"nDstVoronoiStep", Part::step}, {"pDstVoronoiIndices", Part::other}, {"nDstVoronoiIndicesStep", Part::step}, {"pDstVoronoiAbsoluteManhattanDistances", Part::other}, {"nDstVoronoiAbsoluteManhattanDistancesStep", Part::step}, {"pDstTransform", Part::other}, {"nDstTransformStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_a1eae3c[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pMean", Part::memory}, {"pStdDev", Part::memory}};
constexpr ParameterFacts p_a374d3d[] = {{"pSrcBatchList", Part::other}, {"pDstBatchList", Part::other}, {"nBatchSize", Part::value}, {"oMaxSizeROI", Part::other}};
constexpr ParameterFacts p_a413019[] = {{"pSrcDstBatchList", Part::other}, {"pBufferList", Part::other}, {"pNewMaxLabelIDList", Part::other}, {"nBatchSize", Part::value}, {"oSizeROI", Part::size}, {"nPerImageBufferSize", Part::value}};
constexpr ParameterFacts p_a42e765[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pMean", Part::memory}};
constexpr ParameterFacts p_a47fdd1[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nRadius", Part::value}, {"nSigma", Part::value}, {"nWeight", Part::value}, {"nThreshold", Part::value}, {"eBorderType", Part::other}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_a51ddae[] = {{"oSmallestSrcSize", Part::other}, {"oSrcRectROI", Part::other}, {"oSmallestDstSize", Part::other}, {"oDstRectROI", Part::other}, {"eInterpolation", Part::interpolation}, {"pBatchList", Part::other}, {"nBatchSize", Part::value}};
constexpr ParameterFacts p_a5e2ec8[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nStartingNumber", Part::value}, {"pNewNumber", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_a6e66db[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oROI", Part::size}, {"nVal", Part::value}};
constexpr ParameterFacts p_a6e8842[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"aDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_a751068[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pStdDev", Part::memory}, {"nScaleFactor", Part::scale}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_a76c223[] = {{"pSrc", Part::memory}, {"nValue", Part::value}, {"pDst", Part::memory}, {"nLength", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_a7ea134[] = {{"nValue", Part::value}, {"pSrcDst", Part::memory}, {"nLength", Part::size}};
constexpr ParameterFacts p_a86f326[] = {{"pSrcBatchList", Part::other}, {"pDstBatchList", Part::other}, {"nBatchSize", Part::value}, {"oMaxSizeROI", Part::other}, {"eNorm", Part::other}};
constexpr ParameterFacts p_a884ff6[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_a9e80cb[] = {{"pSrc1", Part::memory}, {"pSrc2", Part::memory}, {"nLength", Part::size}, {"pDst", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_aa0b208[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_aa5d87a[] = {{"aConstants", Part::host_array, 4, Type::none}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_aab75d6[] = {{"pSrc1BatchList", Part::other}, {"pSrc2BatchList", Part::other}, {"nBatchSize", Part::value}, {"oMaxSizeROI", Part::other}, {"pPSNR", Part::other}, {"pDeviceBufferList", Part::other}};
constexpr ParameterFacts p_aae2fa5[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pConstant", Part::memory}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_ab42b2f[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"rndMode", Part::mode}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_aba0b38[] = {{"pDst", Part::memory}, {"nLength", Part::size}};
constexpr ParameterFacts p_abb5b41[] = {{"pSrc", Part::host_array, 3, Type::none}, {"rSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_abf578e[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMean", Part::memory}, {"nScaleFactor", Part::scale}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_ac5b850[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eMaskSize", Part::other}};
constexpr ParameterFacts p_b02097a[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMax", Part::memory}, {"pIndx", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_b0285fb[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"pNormRel", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_b0d0e44[] = {{"pSrc1", Part::memory}, {"pSrc2", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_b147bae[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"nCOI", Part::value}, {"pMinValue", Part::memory}, {"pMaxValue", Part::memory}, {"pMinIndex", Part::memory}, {"pMaxIndex", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_b17afc1[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"aDp", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_b29a33d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pKernel", Part::memory}, {"oKernelSize", Part::window}, {"oAnchor", Part::other}};
constexpr ParameterFacts p_b2dc65c[] = {{"pConstants", Part::other}, {"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_b2e2236[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pMask", Part::memory}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"pBuffer", Part::buffer}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_b3471e8[] = {{"pSrcDst", Part::host_array, 3, Type::none}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_b35b168[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pNorm", Part::memory}, {"nScaleFactor", Part::scale}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_b37c04a[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 2, Type::none}, {"aDstStep", Part::host_array, 2, Type::none}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_b4ae57d[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSeed", Part::other}, {"nNewValue", Part::value}, {"eNorm", Part::other}, {"oSizeROI", Part::size}, {"pConnectedRegion", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_b4bb5f1[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 16, Type::f32}, {"aConstants", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_b50556d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pSqr", Part::memory}, {"nSqrStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oRect", Part::other}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_b602c1a[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pCounts", Part::memory}, {"nLowerBound", Part::value}, {"nUpperBound", Part::value}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_b822055[] = {{"hpLevels", Part::other}, {"nLevels", Part::level_count}, {"nLowerLevel", Part::value}, {"nUpperLevel", Part::value}};
constexpr ParameterFacts p_b83fef3[] = {{"pSrc", Part::host_array, 3, Type::none}, {"aSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::host_array, 2, Type::none}, {"aDstStep", Part::host_array, 2, Type::none}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_b8bcd2a[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"eRoundMode", Part::mode}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_bb198e3[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"oCenter", Part::other}, {"pProfileData", Part::other}, {"nProfileSamples", Part::value}};
constexpr ParameterFacts p_bb2f80f[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThreshold", Part::value}, {"nValue", Part::value}};
constexpr ParameterFacts p_bb78627[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"nAlpha1", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_bc81db4[] = {{"eSrcDstType", Part::value}, {"eSrcDstChannels", Part::other}, {"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"pSrc2", Part::other}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pThreshold", Part::other}, {"pvalue", Part::other}};
constexpr ParameterFacts p_bd4479d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDstX", Part::memory}, {"nDstXStep", Part::step}, {"pDstY", Part::memory}, {"nDstYStep", Part::step}, {"pDstMag", Part::memory}, {"nDstMagStep", Part::step}, {"pDstAngle", Part::memory}, {"nDstAngleStep", Part::step}, {"oSizeROI", Part::size}, {"eMaskSize", Part::other}, {"eNorm", Part::other}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_bdbd73d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pMask", Part::memory}, {"nMaskStep", Part::step}};
constexpr ParameterFacts p_be085eb[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"pNormDiff", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_beb7f5d[] = {{"pSrc", Part::host_array, 3, Type::none}, {"aSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}, {"nAlpha", Part::value}};
constexpr ParameterFacts p_bf05a72[] = {{"pSrcDst", Part::memory}, {"nLength", Part::size}, {"nLevel", Part::value}};
constexpr ParameterFacts p_bf2f580[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"nCutoffValue", Part::value}, {"nSubPixelXShift", Part::value}, {"nSubPixelYShift", Part::value}, {"pDstVoronoi", Part::other}, {"nDstVoronoiStep", Part::step}, {"pDstVoronoiIndices", Part::other}, {"nDstVoronoiIndicesStep", Part::step}, {"pDstVoronoiRelativeManhattanDistances", Part::other}, {"nDstVoronoiRelativeManhattanDistancesStep", Part::step}, {"pDstTransform", Part::other}, {"nDstTransformStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_bf2fabe[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_c01ab55[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"aNormRel", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_c04dae5[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pMSE", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_c295367[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSeed", Part::other}, {"aMin", Part::host_array, 3, Type::none}, {"aMax", Part::host_array, 3, Type::none}, {"aNewValues", Part::host_array, 3, Type::none}, {"eNorm", Part::other}, {"oSizeROI", Part::size}, {"pConnectedRegion", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_c2c433e[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oROI", Part::size}, {"flip", Part::other}};
constexpr ParameterFacts p_c360c8a[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pMean", Part::memory}, {"pStdDev", Part::memory}};
constexpr ParameterFacts p_c3e8f84[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pTables", Part::host_array, 3, Type::none}, {"nBitSize", Part::value}};
constexpr ParameterFacts p_c62270f[] = {{"pSrc1", Part::memory}, {"pSrc2", Part::memory}, {"nLength", Part::size}, {"pNorm", Part::memory}, {"nScaleFactor", Part::scale}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_c721c80[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eRoundMode", Part::mode}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_c72fbc8[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"nLevel", Part::value}};
constexpr ParameterFacts p_c793420[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pConstants", Part::memory}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_c7d15c4[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pMin", Part::memory}};
constexpr ParameterFacts p_c7d82db[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"pValues", Part::host_array, 3, Type::none}, {"pLevels", Part::host_array, 3, Type::none}, {"nLevels", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_c83176a[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aDstOrder", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_c83b763[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pValues", Part::memory}, {"pLevels", Part::memory}, {"nLevels", Part::level_count}};
constexpr ParameterFacts p_c8be99e[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"aMin", Part::memory}, {"aMax", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_c8db5e0[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSeed", Part::other}, {"aMin", Part::host_array, 3, Type::none}, {"aMax", Part::host_array, 3, Type::none}, {"aNewValues", Part::host_array, 3, Type::none}, {"aBoundaryValues", Part::host_array, 3, Type::none}, {"eNorm", Part::other}, {"oSizeROI", Part::size}, {"pConnectedRegion", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_c938c96[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"nMinSiteValue", Part::value}, {"nMaxSiteValue", Part::value}, {"pDstVoronoi", Part::other}, {"nDstVoronoiStep", Part::step}, {"pDstVoronoiIndices", Part::other}, {"nDstVoronoiIndicesStep", Part::step}, {"pDstVoronoiRelativeManhattanDistances", Part::other}, {"nDstVoronoiRelativeManhattanDistancesStep", Part::step}, {"pDstTransform", Part::other}, {"nDstTransformStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pAntialiasingDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_cb03955[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThresholdLT", Part::value}, {"nValueLT", Part::value}, {"nThresholdGT", Part::value}, {"nValueGT", Part::value}};
constexpr ParameterFacts p_cb64251[] = {{"oSizeROI", Part::size}, {"flip", Part::other}, {"pBatchList", Part::other}, {"nBatchSize", Part::value}};
constexpr ParameterFacts p_cc19188[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcRectROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstSize", Part::other}, {"oDstRectROI", Part::other}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_ce49e17[] = {{"aSrc", Part::host_array, 4, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"aDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oDstROI", Part::other}, {"aCoeffs", Part::host_array, 6, Type::f64}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_ce6a57c[] = {{"aConstants", Part::host_array, 4, Type::none}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_ce79a8b[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThreshold", Part::value}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_d1592f8[] = {{"pSrc", Part::host_array, 3, Type::none}, {"rSrcStep", Part::host_array, 3, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nAval", Part::value}};
constexpr ParameterFacts p_d337e11[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oROI", Part::size}, {"nMaskSize", Part::value}, {"nAnchor", Part::value}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_d431898[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oRoiSize", Part::size}, {"pDst", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_d50e8fb[] = {{"pSrc1BatchList", Part::other}, {"pSrc2BatchList", Part::other}, {"nBatchSize", Part::value}, {"oMaxSizeROI", Part::other}, {"pMSE", Part::other}, {"pDeviceBufferList", Part::other}};
constexpr ParameterFacts p_d5a795b[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"nCOI", Part::value}, {"pNorm", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_d5ebab8[] = {{"aValues", Part::host_array, 4, Type::none}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_d95c0d3[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_d992510[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThreshold", Part::value}};
constexpr ParameterFacts p_d9c4fb7[] = {{"pContoursImageDev", Part::other}, {"nContoursImageStep", Part::step}, {"pContoursInterpolatedImageDev", Part::other}, {"nContoursInterpolatedImageStep", Part::step}, {"pContoursDirectionImageDev", Part::other}, {"nContoursDirectionImageStep", Part::step}, {"pContoursPixelGeometryListsDev", Part::other}, {"pContoursPixelGeometryListsHost", Part::other}, {"pContoursInterpolatedGeometryListsDev", Part::other}, {"pContoursPixelsFoundListHost", Part::other}, {"pContoursPixelsStartingOffsetDev", Part::other}, {"pContoursPixelsStartingOffsetHost", Part::other}, {"nTotalImagePixelContourCount", Part::value}, {"nMaxMarkerLabelID", Part::value}, {"nFirstContourGeometryListID", Part::value}, {"nLastContourGeometryListID", Part::value}, {"pContoursBlockSegmentListDev", Part::other}, {"pContoursBlockSegmentListHost", Part::other}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_dc221c2[] = {{"pSrcDst", Part::memory}, {"pD2FVal", Part::memory}, {"nLength", Part::size}, {"nParam", Part::value}};
constexpr ParameterFacts p_dd89f5b[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pConstants", Part::memory}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_de1cc1d[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_df4fdb4[] = {{"pSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nAval", Part::value}};
constexpr ParameterFacts p_df7996b[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"nAlpha1", Part::value}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"nAlpha2", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eAlphaOp", Part::other}};
constexpr ParameterFacts p_df886d0[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"rThresholds", Part::host_array, 3, Type::none}};
constexpr ParameterFacts p_e016640[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThreshold", Part::value}, {"nValue", Part::value}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_e058da8[] = {{"pSrc", Part::host_array, 4, Type::none}, {"oSrcSize", Part::other}, {"nSrcStep", Part::step}, {"oSrcROI", Part::other}, {"pXMap", Part::memory}, {"nXMapStep", Part::step}, {"pYMap", Part::memory}, {"nYMapStep", Part::step}, {"pDst", Part::host_array, 4, Type::none}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"eInterpolation", Part::interpolation}};
constexpr ParameterFacts p_e110e6a[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pConstant", Part::memory}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_e11d104[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"pSum", Part::memory}};
constexpr ParameterFacts p_e2db83f[] = {{"pSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_e36f8a3[] = {{"pSrc", Part::host_array, 4, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_e394677[] = {{"pSrcDst", Part::other}, {"nSrcDstStep", Part::step}, {"oSeed", Part::other}, {"aNewValues", Part::host_array, 3, Type::none}, {"eNorm", Part::other}, {"oSizeROI", Part::size}, {"pConnectedRegion", Part::other}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_e3a1d99[] = {{"pSrcY", Part::memory}, {"nSrcYStep", Part::step}, {"pSrcCbCr", Part::memory}, {"nSrcCbCrStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"rDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_e3d19b5[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oROI", Part::size}, {"pKernel", Part::memory}, {"nMaskSize", Part::value}, {"nAnchor", Part::value}};
constexpr ParameterFacts p_e41f572[] = {{"eSrcDstType", Part::value}, {"eSrcDstChannels", Part::other}, {"pSrc1", Part::other}, {"nSrc1Step", Part::step}, {"pSrc2", Part::other}, {"nSrc2Step", Part::step}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pThreshold", Part::other}, {"pvalue", Part::other}};
constexpr ParameterFacts p_e49c51f[] = {{"pSrcBatchList", Part::host_array, 3, Type::none}, {"pDstBatchList", Part::other}, {"nBatchSize", Part::value}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_e52bde8[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"pSrc2", Part::memory}, {"nSrc2Step", Part::step}, {"oSizeROI", Part::size}, {"pNormRel", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_e58b7ca[] = {{"pSrcBatchList", Part::other}, {"pDstBatchList", Part::other}, {"nBatchSize", Part::value}, {"oSizeROI", Part::size}, {"eNorm", Part::other}};
constexpr ParameterFacts p_e669355[] = {{"pSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"rDstStep", Part::host_array, 3, Type::none}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_e66a63b[] = {{"pSrc1", Part::memory}, {"pSrc2", Part::memory}, {"nLength", Part::size}, {"pDp", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_e66e1ec[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pDeviceBuffer", Part::buffer}, {"aMin", Part::memory}};
constexpr ParameterFacts p_e86f2c4[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eRoundMode", Part::mode}};
constexpr ParameterFacts p_e8dbf02[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSizeROI", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oDstSizeROI", Part::size}, {"nTopBorderHeight", Part::value}, {"nLeftBorderWidth", Part::value}, {"aValue", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_e8e0b62[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pMask", Part::memory}, {"nMaskStep", Part::step}, {"oSizeROI", Part::size}, {"pMinValue", Part::memory}, {"pMaxValue", Part::memory}, {"pMinIndex", Part::memory}, {"pMaxIndex", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_e99d69f[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_e9e0f74[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nThresholdLT", Part::value}, {"nValueLT", Part::value}, {"nThresholdGT", Part::value}, {"nValueGT", Part::value}};
constexpr ParameterFacts p_eb8afda[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pValues", Part::host_array, 4, Type::none}, {"pLevels", Part::host_array, 4, Type::none}, {"nLevels", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_ebd8e00[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"nDelta", Part::value}, {"nValGT", Part::value}, {"nValLE", Part::value}, {"eBorderType", Part::other}};
constexpr ParameterFacts p_ece0e8b[] = {{"pSrc", Part::memory}, {"pSrcDst", Part::memory}, {"nLength", Part::size}, {"nRndMode", Part::mode}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_edb15dd[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"nConstant", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eComparisonOperation", Part::mode}};
constexpr ParameterFacts p_ee0acb7[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pSum", Part::memory}, {"nScaleFactor", Part::scale}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_ee3f812[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"oSrcOffset", Part::other}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"eColorSpace", Part::other}};
constexpr ParameterFacts p_ef8235e[] = {{"nValue", Part::value}, {"pSrcDst", Part::memory}, {"nLength", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_f1cd3e7[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_f32bf40[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcSize", Part::other}, {"oSrcOffset", Part::other}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oMaskSize", Part::window}, {"oAnchor", Part::other}, {"eBorderType", Part::other}, {"pBuffer64", Part::buffer}};
constexpr ParameterFacts p_f565712[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_f5a69fd[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pSqr", Part::memory}, {"nSqrStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"oRect", Part::other}};
constexpr ParameterFacts p_f672b3a[] = {{"pSrc1BatchList", Part::other}, {"pSrc2BatchList", Part::other}, {"nBatchSize", Part::value}, {"oSizeROI", Part::size}, {"pSSIM", Part::other}, {"pDeviceBufferList", Part::other}};
constexpr ParameterFacts p_f7c246d[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_f849d9f[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSrcRoiSize", Part::size}, {"pTpl", Part::memory}, {"nTplStep", Part::step}, {"oTplRoiSize", Part::shape}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"nScaleFactor", Part::scale}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_f8e43ff[] = {{"pConstant", Part::memory}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_f8e4a47[] = {{"pSrc", Part::other}, {"nSrcStep", Part::step}, {"pDst", Part::other}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"pKernel", Part::other}, {"oKernelSize", Part::window}, {"oAnchor", Part::other}};
constexpr ParameterFacts p_f9c8240[] = {{"nAlpha1", Part::value}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr ParameterFacts p_fab823e[] = {{"pSrc", Part::memory}, {"pDst", Part::memory}, {"nLength", Part::size}, {"vSub", Part::value}, {"vDiv", Part::value}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_fae974f[] = {{"pSrc1", Part::memory}, {"nSrc1Step", Part::step}, {"nConstant", Part::value}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_faf1431[] = {{"nConstant", Part::value}, {"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"nScaleFactor", Part::scale}};
constexpr ParameterFacts p_fb1fcd5[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pMin", Part::memory}, {"pMax", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_fb995a2[] = {{"pSrc", Part::memory}, {"nSrcStep", Part::step}, {"oSizeROI", Part::size}, {"pHist", Part::host_array, 3, Type::none}, {"nLevels", Part::host_array, 3, Type::none}, {"nLowerLevel", Part::host_array, 3, Type::none}, {"nUpperLevel", Part::host_array, 3, Type::none}, {"pBuffer", Part::buffer}};
constexpr ParameterFacts p_fc80792[] = {{"pSrcDst", Part::memory}, {"nSrcDstStep", Part::step}, {"oSizeROI", Part::size}, {"pValues", Part::host_array, 4, Type::none}, {"pLevels", Part::host_array, 4, Type::none}, {"nLevels", Part::host_array, 4, Type::none}};
constexpr ParameterFacts p_fd4d01e[] = {{"pSrc", Part::host_array, 3, Type::none}, {"nSrcStep", Part::step}, {"pDst", Part::host_array, 3, Type::none}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}, {"aTwist", Part::host_array, 12, Type::f32}};
constexpr ParameterFacts p_fdaac6c[] = {{"pSrc", Part::memory}, {"nLength", Part::size}, {"pDst", Part::memory}, {"pDeviceBuffer", Part::buffer}};
constexpr ParameterFacts p_ffea506[] = {{"pSrc", Part::host_array, 2, Type::none}, {"rSrcStep", Part::step}, {"pDst", Part::memory}, {"nDstStep", Part::step}, {"oSizeROI", Part::size}};
constexpr OperandFacts o_0014e45[] = {{a_db0f239, 0, -1, 1, Memory::image, Effect::read, 4}, {a_1a90691, 4, -1, 5, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_004daec[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 4}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_01720f2[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_02627ab[] = {{a_9735d11, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_03027f4[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 3}, {a_b5fddf8, 4, -1, 5, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_031ed53[] = {{a_2a35a31, 0, -1, 1, Memory::image, Effect::read, 1}, {a_d9aaa65, 2, -1, 3, Memory::image, Effect::read, 2}, {a_2a35a31, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_d9aaa65, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_d9aaa65, 4, 2, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_0379743[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_e10c957, 3, -1, -1, Memory::result, Effect::overwrite, 1}, {a_e10c957, 4, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_039d349[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}, {a_1b7f4d9, 5, 0, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 5, 1, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 5, 2, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 0, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 1, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_042f555[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::update, 3, true, false}};
constexpr OperandFacts o_05e8ef8[] = {{a_e26911c, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}, {a_ee1ff6e, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_0679626[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_06dead3[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_6cffacc, 3, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_0707071[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4, true, false}};
constexpr OperandFacts o_071af63[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_6cffacc, 7, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 8, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_0aaeb22[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 3}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 3}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_0b186a7[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_29e3340, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_0bce389[] = {{a_b42b58b, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}, {a_9be34d5, 6, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_0ca816f[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_0cbbec5[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_bc30f13, 3, 0, -1, Memory::result, Effect::overwrite, 1}, {a_bc30f13, 3, 1, -1, Memory::result, Effect::overwrite, 1}, {a_bc30f13, 3, 2, -1, Memory::result, Effect::overwrite, 1}, {a_9be34d5, 4, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_0d393dc[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 3}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_0dad1fb[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::update, 1}, {a_9be34d5, 3, -1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_0e9cf2c[] = {{a_2a35a31, 0, -1, 1, Memory::image, Effect::read, 1}, {a_d9aaa65, 2, -1, 3, Memory::image, Effect::read, 2}, {a_2a35a31, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_4108213, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_4108213, 4, 2, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_0fc50b6[] = {{a_e10c957, 0, -1, -1, Memory::array, Effect::read, 1}, {a_015603e, 1, -1, 2, Memory::image, Effect::update, 3}};
constexpr OperandFacts o_1133d2b[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3, true, false}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 3, true, false}};
constexpr OperandFacts o_1190365[] = {{a_82044fd, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_82044fd, 2, -1, -1, Memory::signal, Effect::overwrite, 1}};
constexpr OperandFacts o_11bd944[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}, {a_29e3340, 5, -1, -1, Memory::array, Effect::read, 4}};
constexpr OperandFacts o_11ec6d5[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 1}, {a_1b7f4d9, 8, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_12b0bb0[] = {{a_f9deebb, 0, 0, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 1, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 2, 2, Memory::image, Effect::read, 1}, {a_26929e8, 4, -1, 5, Memory::image, Effect::read, 1}, {a_26929e8, 6, -1, 7, Memory::image, Effect::read, 1}, {a_26929e8, 8, 0, 9, Memory::image, Effect::update, 1}, {a_26929e8, 8, 1, 9, Memory::image, Effect::update, 1}, {a_26929e8, 8, 2, 9, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_12b4b0c[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_e10c957, 4, -1, -1, Memory::result, Effect::overwrite, 1}, {a_e10c957, 5, -1, -1, Memory::result, Effect::overwrite, 1}, {a_e10c957, 6, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_137df6b[] = {{a_a0359ca, 0, -1, 1, Memory::image, Effect::read, 1}, {a_736f7a6, 2, -1, 3, Memory::image, Effect::read, 2}, {a_a0359ca, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_736f7a6, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_736f7a6, 4, 2, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_14d5335[] = {{a_53181a9, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_15226bd[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}, {a_29e3340, 5, 0, -1, Memory::array, Effect::read, 1}, {a_29e3340, 5, 1, -1, Memory::array, Effect::read, 1}, {a_29e3340, 5, 2, -1, Memory::array, Effect::read, 1}, {a_29e3340, 5, 3, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_153e0a3[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::update, 3}};
constexpr OperandFacts o_1654bf9[] = {{a_39b768b, 0, -1, 1, Memory::image, Effect::read, 2}, {a_39b768b, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_176eb17[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_19a1220[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_1a329fe[] = {{a_082afb1, 0, -1, 1, Memory::image, Effect::read, 4}, {a_082afb1, 3, -1, 4, Memory::image, Effect::read, 4}, {a_082afb1, 6, -1, 7, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_1bf2ad8[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_1bf7c1f[] = {{a_6ce7aba, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_1cead89[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 4}, {a_ec1effe, 6, -1, 7, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_1d6ba72[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_6cffacc, 4, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_1e7ab4a[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 1, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_ec47fc1, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_ec47fc1, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_1fd421f[] = {{a_cb2d921, 0, -1, 1, Memory::image, Effect::read, 1}, {a_0802cc4, 4, -1, 5, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_2015da3[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 2, true, false}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_20dc590[] = {{a_73897c5, 0, -1, -1, Memory::signal, Effect::update, 1}, {a_73897c5, 1, -1, -1, Memory::signal, Effect::update, 1}};
constexpr OperandFacts o_2209237[] = {{a_082afb1, 0, -1, 1, Memory::image, Effect::read, 4}, {a_082afb1, 3, -1, 4, Memory::image, Effect::read, 4}, {a_082afb1, 6, -1, 7, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_22e755a[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 4}, {a_1cf2e71, 5, -1, 6, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_23ed0db[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_ec47fc1, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_ec47fc1, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_24e6e48[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_26601ed[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_2761398[] = {{a_861db82, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}, {a_ee1ff6e, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_28a4538[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_28ddae4[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_e10c957, 3, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_2a5c153[] = {{a_ea0481e, 0, -1, 1, Memory::image, Effect::read, 1}, {a_48414f1, 4, -1, 5, Memory::image, Effect::overwrite, 1, false, true}, {a_48414f1, 6, -1, 7, Memory::image, Effect::overwrite, 1, false, true}, {a_48414f1, 8, -1, 9, Memory::image, Effect::overwrite, 1, false, true}, {a_48414f1, 10, -1, 11, Memory::image, Effect::overwrite, 1, false, true}};
constexpr OperandFacts o_2aabfba[] = {{a_94aafab, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}, {a_85f2d19, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_2b68f09[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::update, 4}, {a_9be34d5, 3, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 3, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 3, 2, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_2b8d38c[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 1}, {a_6cffacc, 2, -1, -1, Memory::array, Effect::read, 1}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_2c340a4[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 3}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 3}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_2c3aee0[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 3}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_2d0b046[] = {{a_39b768b, 0, 0, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 1, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 2, 1, Memory::image, Effect::read, 1}, {a_39b768b, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_6ad05ad, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_6ad05ad, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_2d1ce57[] = {{a_a0359ca, 0, 0, 1, Memory::image, Effect::read, 1}, {a_3614628, 0, 1, 1, Memory::image, Effect::read, 1}, {a_3614628, 0, 2, 1, Memory::image, Effect::read, 1}, {a_a0359ca, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_736f7a6, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_2ea676d[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::read, 4}, {a_e10c957, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_2f52a24[] = {{a_623000a, 0, -1, 1, Memory::image, Effect::read, 1}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_307daf6[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_30cc4b2[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 3}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_31a1952[] = {{a_39b768b, 0, 0, 1, Memory::image, Effect::read, 1}, {a_39b768b, 0, 1, 1, Memory::image, Effect::read, 1}, {a_39b768b, 0, 2, 1, Memory::image, Effect::read, 1}, {a_39b768b, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_3295591[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_d0651a0, 3, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_33358b5[] = {{a_db0f239, 0, -1, 1, Memory::image, Effect::read, 3}, {a_1a90691, 4, -1, 5, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_33c3b99[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 3, true, false}};
constexpr OperandFacts o_3466551[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}, {a_29e3340, 5, 0, -1, Memory::array, Effect::read, 1}, {a_29e3340, 5, 1, -1, Memory::array, Effect::read, 1}, {a_29e3340, 5, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_34825c1[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::read, 4}, {a_d0651a0, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_35c13dd[] = {{a_f9deebb, 0, 0, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 1, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 2, 2, Memory::image, Effect::read, 1}, {a_b5fddf8, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_b5fddf8, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_b5fddf8, 4, 2, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_3626def[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_362df2d[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 3}, {a_e10c957, 2, -1, -1, Memory::array, Effect::read, 1}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_376696e[] = {{a_94aafab, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}, {a_85f2d19, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_3ad9d62[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_6af54a3, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_3b146cf[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::read, 3}, {a_e10c957, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_3b87adc[] = {{a_2a35a31, 0, 0, 1, Memory::image, Effect::read, 1}, {a_d9aaa65, 0, 1, 1, Memory::image, Effect::read, 1}, {a_d9aaa65, 0, 2, 1, Memory::image, Effect::read, 1}, {a_2a35a31, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_4108213, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_3d30fe7[] = {{a_db0f239, 0, -1, 1, Memory::image, Effect::read, 4}, {a_1a90691, 4, -1, 5, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_3d94abc[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 1}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_3e6a80c[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 1}, {a_14024c5, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_3ea75fa[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::update, 3}, {a_015603e, 4, -1, 5, Memory::mask, Effect::read, 1}};
constexpr OperandFacts o_41067ef[] = {{a_9735d11, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_4129e80[] = {{a_82044fd, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_82044fd, 2, -1, -1, Memory::signal, Effect::update, 1}};
constexpr OperandFacts o_41a599a[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 3}, {a_ec1effe, 6, -1, 7, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_42606b5[] = {{a_e10c957, 0, -1, -1, Memory::array, Effect::read, 1}, {a_015603e, 1, -1, 2, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_43328a1[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 7, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_4578bf7[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 2, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 3, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_45bb92a[] = {{a_d7b0d6b, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_45ff262[] = {{a_30a41ef, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_47122fb[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_bc30f13, 3, 0, -1, Memory::result, Effect::overwrite, 1}, {a_bc30f13, 3, 1, -1, Memory::result, Effect::overwrite, 1}, {a_bc30f13, 3, 2, -1, Memory::result, Effect::overwrite, 1}, {a_9be34d5, 4, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_48ad802[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_6cffacc, 7, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_49e0157[] = {{a_623000a, 0, -1, 1, Memory::image, Effect::read, 3}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_4aaadab[] = {{a_a0359ca, 0, -1, 1, Memory::image, Effect::read, 1}, {a_736f7a6, 2, -1, 3, Memory::image, Effect::read, 2}, {a_a0359ca, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_3614628, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_3614628, 4, 2, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_4c1ab04[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 4}, {a_3699d04, 6, -1, 7, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_4cbcbfa[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 2, true, false}};
constexpr OperandFacts o_4ef28ab[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::update, 4, true, false}};
constexpr OperandFacts o_4f32237[] = {{a_082afb1, 0, -1, 1, Memory::image, Effect::read, 1}, {a_082afb1, 2, -1, 3, Memory::image, Effect::read, 1}, {a_082afb1, 4, -1, 5, Memory::mask, Effect::read, 1}, {a_082afb1, 6, -1, 7, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_4f5de88[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_4f85ea7[] = {{a_a0359ca, 0, 0, 1, Memory::image, Effect::read, 1}, {a_736f7a6, 0, 1, 1, Memory::image, Effect::read, 1}, {a_736f7a6, 0, 2, 1, Memory::image, Effect::read, 1}, {a_a0359ca, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_736f7a6, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_519aeba[] = {{a_9735d11, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_5263c47[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_53ff283[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_56173b0[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 4}, {a_3eb0d80, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_562a072[] = {{a_73897c5, 1, -1, -1, Memory::signal, Effect::update, 1}};
constexpr OperandFacts o_56f3198[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 4}, {a_3eb0d80, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_5746280[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 1}, {a_b5fddf8, 4, -1, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_578f1cb[] = {{a_2a35a31, 0, -1, 1, Memory::image, Effect::read, 1}, {a_4108213, 2, -1, 3, Memory::image, Effect::read, 2}, {a_2a35a31, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_d9aaa65, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_d9aaa65, 4, 2, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_582d121[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 4}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_5883dd7[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_58e8420[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 1, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_5925067[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 3}};
constexpr OperandFacts o_5b25d1a[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 3}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::update, 4}, {a_1647815, 6, 0, -1, Memory::array, Effect::read, 1}, {a_1647815, 6, 1, -1, Memory::array, Effect::read, 1}, {a_1647815, 6, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_5cd91f5[] = {{a_04de8ee, 0, 0, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 2, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 3, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 2, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 3, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_5dab8d1[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_6cffacc, 3, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 4, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_5dc0c76[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3, true, false}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_5de9ed4[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_604e69d[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_60f18aa[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_bc30f13, 3, 0, -1, Memory::result, Effect::overwrite, 1}, {a_bc30f13, 3, 1, -1, Memory::result, Effect::overwrite, 1}, {a_bc30f13, 3, 2, -1, Memory::result, Effect::overwrite, 1}, {a_bc30f13, 3, 3, -1, Memory::result, Effect::overwrite, 1}, {a_9be34d5, 4, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 2, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 3, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_610a75b[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 4}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_612c57a[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_6159eb0[] = {{a_082afb1, 0, -1, 1, Memory::image, Effect::read, 1}, {a_082afb1, 3, -1, 4, Memory::image, Effect::read, 1}, {a_082afb1, 6, -1, 7, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_623ca44[] = {{a_e26911c, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}, {a_ee1ff6e, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_627340e[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 4}, {a_26929e8, 4, -1, 5, Memory::image, Effect::read, 1}, {a_26929e8, 6, -1, 7, Memory::image, Effect::read, 1}, {a_26929e8, 8, -1, 9, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_63074b1[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_6443a63[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 1, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_648b710[] = {{a_db0f239, 0, 0, 1, Memory::image, Effect::read, 1}, {a_db0f239, 0, 1, 1, Memory::image, Effect::read, 1}, {a_db0f239, 0, 2, 1, Memory::image, Effect::read, 1}, {a_db0f239, 0, 3, 1, Memory::image, Effect::read, 1}, {a_1a90691, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_1a90691, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_1a90691, 4, 2, 5, Memory::image, Effect::overwrite, 1}, {a_1a90691, 4, 3, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_6568d36[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_66745d1[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 4}, {a_14024c5, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_66e1eaf[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4, true, false}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_67b2c88[] = {{a_d0651a0, 0, -1, -1, Memory::array, Effect::read, 1}, {a_015603e, 1, -1, 2, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_6adc624[] = {{a_f9deebb, 0, 0, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 1, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 2, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 3, 2, Memory::image, Effect::read, 1}, {a_1cf2e71, 5, 0, 6, Memory::image, Effect::overwrite, 1}, {a_1cf2e71, 5, 1, 6, Memory::image, Effect::overwrite, 1}, {a_1cf2e71, 5, 2, 6, Memory::image, Effect::overwrite, 1}, {a_1cf2e71, 5, 3, 6, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_6b6bd71[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_6cffacc, 4, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 7, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_6c1d55d[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 1}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::mask, Effect::read, 1}, {a_6cffacc, 7, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_6db43f5[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_6de1547[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_6ec060d[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::read, 1}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_6f46ea0[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_e10c957, 3, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_6fc1c07[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::read, 4}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_725318c[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_a928d14, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_736f737[] = {{a_2a35a31, 0, 0, 1, Memory::image, Effect::read, 1}, {a_9cf6c6a, 0, 1, 1, Memory::image, Effect::read, 1}, {a_9cf6c6a, 0, 2, 1, Memory::image, Effect::read, 1}, {a_2a35a31, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_d9aaa65, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_75d842c[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::update, 4}, {a_015603e, 4, -1, 5, Memory::mask, Effect::read, 1}};
constexpr OperandFacts o_7a0b7bc[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_8c9b60f, 3, 0, -1, Memory::result, Effect::overwrite, 1}, {a_8c9b60f, 3, 1, -1, Memory::result, Effect::overwrite, 1}, {a_8c9b60f, 3, 2, -1, Memory::result, Effect::overwrite, 1}, {a_8c9b60f, 3, 3, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_7a354d3[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_8c9b60f, 3, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_7ac88f2[] = {{a_30a41ef, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_7bed513[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 3}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 3}, {a_1b7f4d9, 8, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_7d0cf1a[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 1}, {a_04de8ee, 5, -1, 6, Memory::mask, Effect::read, 1}};
constexpr OperandFacts o_7e2ba04[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_1b7f4d9, 5, -1, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_7ed5b60[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_801b2c7[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 4}, {a_d0651a0, 2, -1, -1, Memory::array, Effect::read, 1}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_8072837[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_bc30f13, 3, -1, -1, Memory::result, Effect::overwrite, 1}, {a_9be34d5, 4, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_8095285[] = {{a_623000a, 0, -1, 1, Memory::image, Effect::read, 4}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_80a7189[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 4}, {a_1b7f4d9, 8, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_81073e4[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_812ff70[] = {{a_39b768b, 0, 0, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 1, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 2, 1, Memory::image, Effect::read, 1}, {a_39b768b, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_82dab5e[] = {{a_6ce7aba, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_844f028[] = {{a_30a41ef, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_85df98f[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_8775e19[] = {{a_6cffacc, 0, -1, -1, Memory::array, Effect::read, 1}, {a_015603e, 1, -1, 2, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_8834860[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_88d2cf6[] = {{a_b6df84d, 0, 0, 1, Memory::image, Effect::update, 1}, {a_b6df84d, 0, 1, 1, Memory::image, Effect::update, 1}, {a_b6df84d, 0, 2, 1, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_8a02dd5[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_8a2045e[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_8b3ef1c[] = {{a_94aafab, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}, {a_85f2d19, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_8b5d25f[] = {{a_73897c5, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_73897c5, 1, -1, -1, Memory::signal, Effect::update, 1}};
constexpr OperandFacts o_8ba5dda[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_d0651a0, 4, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_8be5b9f[] = {{a_04de8ee, 0, 0, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 2, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_8c2a6b8[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_8c9b60f, 3, 0, -1, Memory::result, Effect::overwrite, 1}, {a_8c9b60f, 3, 1, -1, Memory::result, Effect::overwrite, 1}, {a_8c9b60f, 3, 2, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_8c7f527[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_8eb2f63[] = {{a_f9deebb, 0, 0, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 1, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 2, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 3, 2, Memory::image, Effect::read, 1}, {a_b5fddf8, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_b5fddf8, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_b5fddf8, 4, 2, 5, Memory::image, Effect::overwrite, 1}, {a_b5fddf8, 4, 3, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_8ee5bfb[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_9021d2c[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_91ac79c[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::update, 1}, {a_015603e, 4, -1, 5, Memory::mask, Effect::read, 1}};
constexpr OperandFacts o_91cd7d8[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_929bc7a[] = {{a_73897c5, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_73897c5, 1, -1, -1, Memory::signal, Effect::read, 1}, {a_6cffacc, 3, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_93bddbe[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 2}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_940236b[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}, {a_1b7f4d9, 5, 0, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 5, 1, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 5, 2, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 5, 3, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 0, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 1, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 2, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 3, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_944b7e2[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 4}, {a_1cf2e71, 5, -1, 6, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_94d270f[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::read, 3}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_95b59a9[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4, true, false}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4, true, false}};
constexpr OperandFacts o_95c2ea1[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 7, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 8, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 9, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_963699f[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 1}, {a_1cf2e71, 5, -1, 6, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_9646541[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_e10c957, 4, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_967bd3b[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 3}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::update, 3}};
constexpr OperandFacts o_96afb7a[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_9754bb4[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_e10c957, 4, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_97f48c8[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 3}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 3}, {a_f408319, 4, -1, 5, Memory::mask, Effect::read, 1}, {a_6cffacc, 8, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_989f783[] = {{a_2a35a31, 0, -1, 1, Memory::image, Effect::read, 2}, {a_2a35a31, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_d9aaa65, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_98d1dec[] = {{a_91d33e4, 0, -1, 1, Memory::image, Effect::read, 1}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_9a1edec[] = {{a_b42b58b, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}, {a_9be34d5, 6, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_9af372a[] = {{a_82044fd, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_82044fd, 1, -1, -1, Memory::signal, Effect::read, 1}, {a_82044fd, 2, -1, -1, Memory::signal, Effect::overwrite, 1}};
constexpr OperandFacts o_9b21bcb[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 1}, {a_3eb0d80, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_9b94b8d[] = {{a_861db82, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}, {a_ee1ff6e, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_9c7ce27[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_9ce442a[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 1}, {a_f408319, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_9cefef4[] = {{a_f9deebb, 0, 0, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 1, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 2, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 3, 2, Memory::image, Effect::read, 1}, {a_26929e8, 4, -1, 5, Memory::image, Effect::read, 1}, {a_26929e8, 6, -1, 7, Memory::image, Effect::read, 1}, {a_26929e8, 8, 0, 9, Memory::image, Effect::update, 1}, {a_26929e8, 8, 1, 9, Memory::image, Effect::update, 1}, {a_26929e8, 8, 2, 9, Memory::image, Effect::update, 1}, {a_26929e8, 8, 3, 9, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_9eb9af4[] = {{a_39b768b, 0, 0, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 1, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 2, 1, Memory::image, Effect::read, 1}, {a_39b768b, 2, -1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_9f0a771[] = {{a_04de8ee, 0, 0, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 2, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 3, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_a0ed0ee[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 4}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_a1c3a78[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 4}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_a20cac7[] = {{a_a0359ca, 0, -1, 1, Memory::image, Effect::read, 1}, {a_736f7a6, 2, -1, 3, Memory::image, Effect::read, 2}, {a_a0359ca, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_a37cc1c[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_d0651a0, 4, -1, -1, Memory::result, Effect::overwrite, 1}, {a_d0651a0, 5, -1, -1, Memory::result, Effect::overwrite, 1}, {a_d0651a0, 6, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_a4511c1[] = {{a_91d33e4, 0, -1, 1, Memory::image, Effect::read, 4}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_a4fd90f[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 4}, {a_b6df84d, 6, -1, 7, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_a5e8f17[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 1}, {a_302400c, 4, -1, 5, Memory::image, Effect::overwrite, 1}, {a_3eb0d80, 9, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_a67e6cf[] = {{a_04de8ee, 0, 0, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 2, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_04de8ee, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_a6b7ea4[] = {{a_861db82, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}, {a_ee1ff6e, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_a70d843[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 1, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_a7aea30[] = {{a_2a35a31, 0, -1, 1, Memory::image, Effect::read, 1}, {a_d9aaa65, 2, -1, 3, Memory::image, Effect::read, 2}, {a_2a35a31, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_a9318a8[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_a962508[] = {{a_04de8ee, 0, 0, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 2, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 3, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_a964b01[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_e10c957, 3, -1, -1, Memory::result, Effect::overwrite, 1}, {a_e10c957, 4, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_aa9deee[] = {{a_1e706f2, 0, -1, -1, Memory::signal, Effect::overwrite, 1}};
constexpr OperandFacts o_ab78aa9[] = {{a_e26911c, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_ee1ff6e, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_abb5d22[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 3}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_ad827ac[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_ae34f16[] = {{a_0f60b46, 0, -1, 1, Memory::image, Effect::read, 1}, {a_0f60b46, 2, -1, 3, Memory::image, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_b029741[] = {{a_b42b58b, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}, {a_9be34d5, 6, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_b0f2adb[] = {{a_1e706f2, 0, -1, -1, Memory::signal, Effect::update, 1}};
constexpr OperandFacts o_b18a00d[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 4}, {a_14024c5, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_b196dd4[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 4}, {a_e10c957, 2, -1, -1, Memory::array, Effect::read, 1}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_b1b76d4[] = {{a_39b768b, 0, 0, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 1, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 2, 1, Memory::image, Effect::read, 1}, {a_39b768b, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_b3dee66[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 4}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_b43204d[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 0, 1, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_b613e93[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_b643e96[] = {{a_91d33e4, 0, -1, 1, Memory::image, Effect::read, 4}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_b76cef7[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_6cffacc, 3, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 4, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_b7e54d2[] = {{a_39b768b, 0, 0, 1, Memory::image, Effect::read, 1}, {a_6ad05ad, 0, 1, 1, Memory::image, Effect::read, 1}, {a_6ad05ad, 0, 2, 1, Memory::image, Effect::read, 1}, {a_39b768b, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_ba9d831[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_bb74517[] = {{a_53181a9, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_bcbfef9[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 4}, {a_ec1effe, 6, -1, 7, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_bd09d57[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 0, 1, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_be12e9b[] = {{a_82044fd, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_82044fd, 1, -1, -1, Memory::signal, Effect::read, 1}, {a_82044fd, 2, -1, -1, Memory::signal, Effect::update, 1}};
constexpr OperandFacts o_be5394f[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 4}, {a_b6df84d, 6, -1, 7, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_c0b82fc[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 3}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_f5ad5ab, 2, 1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_c0e0d5b[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 7, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 8, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_c10f263[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 4}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_c126ae2[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_c1e4e7b[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_c1f69a5[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 3}, {a_b6df84d, 6, -1, 7, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_c23b3e7[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_c34bfaf[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 4}, {a_1b7f4d9, 8, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_c3ce0d4[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 3}, {a_26929e8, 4, -1, 5, Memory::image, Effect::read, 1}, {a_26929e8, 6, -1, 7, Memory::image, Effect::read, 1}, {a_26929e8, 8, -1, 9, Memory::image, Effect::update, 3}};
constexpr OperandFacts o_c88d895[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}, {a_1b7f4d9, 5, 0, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 5, 1, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 5, 2, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 0, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 1, -1, Memory::array, Effect::read, 1}, {a_1b7f4d9, 6, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_c977e56[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 3}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 3}, {a_3eb0d80, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_ca4b662[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 3}, {a_3699d04, 6, -1, 7, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_cb54183[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 3}, {a_04de8ee, 5, -1, 6, Memory::mask, Effect::read, 1}};
constexpr OperandFacts o_cb6cfd3[] = {{a_b42b58b, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_9be34d5, 6, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_cd1d630[] = {{a_1e706f2, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_6cffacc, 2, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 3, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 4, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_ce36d40[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_d0651a0, 3, -1, -1, Memory::result, Effect::overwrite, 1}, {a_d0651a0, 4, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_ce4f58f[] = {{a_48414f1, 0, -1, 1, Memory::image, Effect::read, 1}, {a_48414f1, 4, -1, 5, Memory::image, Effect::overwrite, 2, false, true}, {a_48414f1, 6, -1, 7, Memory::image, Effect::overwrite, 2, false, true}, {a_48414f1, 8, -1, 9, Memory::image, Effect::overwrite, 2, false, true}, {a_48414f1, 10, -1, 11, Memory::image, Effect::overwrite, 1, false, true}};
constexpr OperandFacts o_ce7aa6c[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_6cffacc, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_ce869a2[] = {{a_e26911c, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}, {a_ee1ff6e, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_ceb5d10[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 3}, {a_1cf2e71, 5, -1, 6, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_cecd94a[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::update, 4}, {a_9be34d5, 3, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 3, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 3, 2, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 3, 3, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 2, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 3, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_cf3a677[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 3}, {a_302400c, 4, -1, 5, Memory::image, Effect::overwrite, 3}, {a_3eb0d80, 9, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_d01b8ed[] = {{a_f9deebb, 0, 0, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 1, 2, Memory::image, Effect::read, 1}, {a_f9deebb, 0, 2, 2, Memory::image, Effect::read, 1}, {a_1cf2e71, 5, 0, 6, Memory::image, Effect::overwrite, 1}, {a_1cf2e71, 5, 1, 6, Memory::image, Effect::overwrite, 1}, {a_1cf2e71, 5, 2, 6, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_d1b0476[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 1}, {a_26929e8, 4, -1, 5, Memory::image, Effect::read, 1}, {a_26929e8, 6, -1, 7, Memory::image, Effect::read, 1}, {a_26929e8, 8, -1, 9, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_d294674[] = {{a_94aafab, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_85f2d19, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_d31a5d9[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_d3c3fc7[] = {{a_73897c5, 1, -1, -1, Memory::signal, Effect::overwrite, 1}};
constexpr OperandFacts o_d401ff4[] = {{a_73897c5, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_73897c5, 1, -1, -1, Memory::signal, Effect::overwrite, 1}};
constexpr OperandFacts o_d474c31[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 2}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::read, 2}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_d7fbc8e[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 1}, {a_34e1b5e, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_34e1b5e, 4, -1, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_d86fdd4[] = {{a_6ce7aba, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_d8a584d[] = {{a_1e706f2, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_6cffacc, 2, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 3, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_d9633a3[] = {{a_861db82, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_ee1ff6e, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_d996686[] = {{a_2a35a31, 0, 0, 1, Memory::image, Effect::read, 1}, {a_d9aaa65, 0, 1, 1, Memory::image, Effect::read, 1}, {a_d9aaa65, 0, 2, 1, Memory::image, Effect::read, 1}, {a_2a35a31, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_d9aaa65, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_da092e0[] = {{a_04de8ee, 0, 0, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 2, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_db4e402[] = {{a_30a41ef, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_dd230ac[] = {{a_a0359ca, 0, -1, 1, Memory::image, Effect::read, 2}, {a_a0359ca, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_736f7a6, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_ddea476[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 4}, {a_b5fddf8, 4, -1, 5, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_de012e5[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 3}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_de21f12[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_6cffacc, 4, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_df30d95[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 1}, {a_b6df84d, 6, -1, 7, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_e026460[] = {{a_623000a, 0, -1, 1, Memory::image, Effect::read, 4}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_e1306ce[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 3}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_e256dc9[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::update, 2}};
constexpr OperandFacts o_e2770c7[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_8c9b60f, 3, 0, -1, Memory::result, Effect::overwrite, 1}, {a_8c9b60f, 3, 1, -1, Memory::result, Effect::overwrite, 1}, {a_8c9b60f, 3, 2, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_e2b5d06[] = {{a_ea0481e, 0, -1, 1, Memory::image, Effect::read, 3}, {a_48414f1, 4, -1, 5, Memory::image, Effect::overwrite, 1, false, true}, {a_48414f1, 6, -1, 7, Memory::image, Effect::overwrite, 1, false, true}, {a_48414f1, 8, -1, 9, Memory::image, Effect::overwrite, 1, false, true}, {a_48414f1, 10, -1, 11, Memory::image, Effect::overwrite, 1, false, true}};
constexpr OperandFacts o_e339dd5[] = {{a_2a35a31, 0, 0, 1, Memory::image, Effect::read, 1}, {a_4108213, 0, 1, 1, Memory::image, Effect::read, 1}, {a_4108213, 0, 2, 1, Memory::image, Effect::read, 1}, {a_2a35a31, 2, -1, 3, Memory::image, Effect::overwrite, 1}, {a_d9aaa65, 4, -1, 5, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_e554f35[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_6cffacc, 4, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_e59bfac[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 2}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 2}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 2}};
constexpr OperandFacts o_e5fe085[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::update, 3}, {a_9be34d5, 3, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 3, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 3, 2, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 0, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 1, -1, Memory::array, Effect::read, 1}, {a_9be34d5, 4, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_e663842[] = {{a_d7b0d6b, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_e7662a9[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}, {a_04de8ee, 5, -1, 6, Memory::mask, Effect::read, 1}};
constexpr OperandFacts o_e7ea1b7[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 1}, {a_ec1effe, 6, -1, 7, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_e7ee652[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::mask, Effect::read, 1}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_e8eaf7c[] = {{a_2a35a31, 0, -1, 1, Memory::image, Effect::read, 1}, {a_d9aaa65, 2, -1, 3, Memory::image, Effect::read, 2}, {a_2a35a31, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_9cf6c6a, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_9cf6c6a, 4, 2, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_e96cd3d[] = {{a_db0f239, 0, 0, 1, Memory::image, Effect::read, 1}, {a_db0f239, 0, 1, 1, Memory::image, Effect::read, 1}, {a_db0f239, 0, 2, 1, Memory::image, Effect::read, 1}, {a_1a90691, 4, 0, 5, Memory::image, Effect::overwrite, 1}, {a_1a90691, 4, 1, 5, Memory::image, Effect::overwrite, 1}, {a_1a90691, 4, 2, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_e9a37c3[] = {{a_39b768b, 0, 0, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 1, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 2, 1, Memory::image, Effect::read, 1}, {a_39b768b, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_39b768b, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_39b768b, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_e9e143e[] = {{a_015603e, 1, -1, 2, Memory::image, Effect::update, 3}};
constexpr OperandFacts o_ea3af88[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 4}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_ea53052[] = {{a_ec47fc1, 0, -1, 1, Memory::image, Effect::read, 2}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_ec47fc1, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_ec47fc1, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_ea70645[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 2}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 2}, {a_14024c5, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_ea96398[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_e10c957, 4, -1, -1, Memory::result, Effect::overwrite, 1}, {a_e10c957, 5, -1, -1, Memory::result, Effect::overwrite, 1}, {a_e10c957, 6, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_eb2a2f3[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 1}, {a_a928d14, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_eb58b26[] = {{a_f408319, 0, -1, 1, Memory::image, Effect::read, 1}, {a_f408319, 2, -1, 3, Memory::image, Effect::read, 1}, {a_f408319, 4, -1, 5, Memory::image, Effect::update, 1}};
constexpr OperandFacts o_ed11f4b[] = {{a_2dfd26f, 0, -1, 1, Memory::image, Effect::read, 1}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_ed1d5df[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 3}, {a_6cffacc, 5, -1, -1, Memory::result, Effect::overwrite, 1}, {a_6cffacc, 6, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_ede0883[] = {{a_f9deebb, 0, -1, 2, Memory::image, Effect::read, 4}, {a_b5fddf8, 4, -1, 5, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_edfb155[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 0, 1, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_7f3e4e7, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_ee93538[] = {{a_d7b0d6b, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_eea40a9[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 1, 1, Memory::image, Effect::read, 1}, {a_7f3e4e7, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_efcdcf9[] = {{a_db0f239, 0, -1, 1, Memory::image, Effect::read, 1}, {a_1a90691, 4, -1, 5, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_f0878dc[] = {{a_53181a9, 0, -1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_f1a5154[] = {{a_cb2d921, 0, -1, 1, Memory::image, Effect::read, 1}, {a_0802cc4, 4, -1, 5, Memory::image, Effect::update, 3}};
constexpr OperandFacts o_f28f4e4[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::update, 4}, {a_29e3340, 5, 0, -1, Memory::array, Effect::read, 1}, {a_29e3340, 5, 1, -1, Memory::array, Effect::read, 1}, {a_29e3340, 5, 2, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_f2f2e7f[] = {{a_04de8ee, 0, 0, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 1, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 2, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 0, 3, 1, Memory::image, Effect::read, 1}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_f3f6c28[] = {{a_6ce7aba, 0, -1, 1, Memory::image, Effect::read, 3}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_f42662d[] = {{a_91d33e4, 0, -1, 1, Memory::image, Effect::read, 3}, {a_2dfd26f, 3, -1, 4, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_f882c51[] = {{a_0db0600, 0, -1, 1, Memory::image, Effect::read, 3}, {a_f408319, 4, -1, 5, Memory::image, Effect::overwrite, 3}, {a_14024c5, 7, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_f8dc1b2[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 1, 1, Memory::image, Effect::read, 1}, {a_f5ad5ab, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::update, 4}};
constexpr OperandFacts o_f96272a[] = {{a_39b768b, 0, -1, 1, Memory::image, Effect::read, 3}, {a_39b768b, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_f9a9645[] = {{a_082afb1, 0, -1, 1, Memory::image, Effect::read, 3}, {a_082afb1, 3, -1, 4, Memory::image, Effect::read, 3}, {a_082afb1, 6, -1, 7, Memory::image, Effect::overwrite, 3}};
constexpr OperandFacts o_fa0fcbb[] = {{a_1e706f2, 0, -1, -1, Memory::signal, Effect::read, 1}, {a_6cffacc, 2, -1, -1, Memory::result, Effect::overwrite, 1}};
constexpr OperandFacts o_fa4ffd6[] = {{a_39b768b, 0, 0, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 1, 1, Memory::image, Effect::read, 1}, {a_d189a61, 0, 2, 1, Memory::image, Effect::read, 1}, {a_39b768b, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_24aa428, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_24aa428, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_fb0d949[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 1}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 1}, {a_3699d04, 6, -1, 7, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_fdbc9af[] = {{a_39b768b, 0, -1, 1, Memory::image, Effect::read, 4}, {a_39b768b, 2, 0, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 1, 3, Memory::image, Effect::overwrite, 1}, {a_d189a61, 2, 2, 3, Memory::image, Effect::overwrite, 1}};
constexpr OperandFacts o_fde8942[] = {{a_94aafab, 0, -1, 1, Memory::image, Effect::read, 2}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 2}, {a_85f2d19, 5, -1, -1, Memory::array, Effect::read, 1}};
constexpr OperandFacts o_fe0fca0[] = {{a_ec47fc1, 0, 0, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 0, 1, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 0, 2, 1, Memory::image, Effect::read, 1}, {a_ec47fc1, 2, -1, 3, Memory::image, Effect::overwrite, 2}};
constexpr OperandFacts o_fe150d9[] = {{a_b6df84d, 0, -1, 1, Memory::image, Effect::read, 4}, {a_73a9339, 3, -1, 4, Memory::image, Effect::read, 4}, {a_3699d04, 6, -1, 7, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_ff244eb[] = {{a_53181a9, 0, -1, 1, Memory::image, Effect::read, 4}, {a_04de8ee, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr OperandFacts o_ffe663c[] = {{a_04de8ee, 0, -1, 1, Memory::image, Effect::read, 4}, {a_a928d14, 2, -1, 3, Memory::image, Effect::overwrite, 4}};
constexpr Interface i_0021e9a{p_3391b78, o_ad827ac, Apart::always, {Op::opaque, 0, false, Recipe::mirror}};
constexpr Interface i_005e353{p_f7c246d, o_53ff283, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_0067a90{p_966a138, o_b0f2adb, Apart::no, {Op::abs, 0, false, Recipe::distance}};
constexpr Interface i_007e993{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_00a0a0f{p_5f0151f, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_00cf7c3{p_a7ea134, o_562a072, Apart::no, {Op::divide_scalar, 0, false, Recipe::divide}};
constexpr Interface i_00dc571{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_00edfdc{p_542f247, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_019f1d5{p_b35b168, o_fa0fcbb, Apart::no, {Op::norm_l2_squared, 0, false}};
constexpr Interface i_01c5ba2{p_2766505, o_3d94abc, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_01e6f0e{p_2796df6, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_01fc5f6{p_6311723, o_d996686, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0202ed9{p_3aaec95, o_3295591, Apart::no, {Op::norm_l2, 0, false}};
constexpr Interface i_0202fbb{p_096d871, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_02a1a0b{p_31e3d70, o_ed1d5df, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_02b0962{p_faf1431, o_1bf2ad8, Apart::no, {Op::add_scalar, 0, false, Recipe::add}};
constexpr Interface i_02f65f1{p_0e38e19, o_2ea676d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0310c2f{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_03299d3{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_035938d{p_6b0216b, o_45ff262, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_039038e{p_6d213b0, o_b0f2adb, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_03ad06b{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_horizontal}};
constexpr Interface i_0456c39{p_ee3f812, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_05484d3{p_be085eb, o_6c1d55d, Apart::no, {Op::norm_diff_inf, 0, false}};
constexpr Interface i_05806b4{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::sharpen}};
constexpr Interface i_05d5bf2{p_1fb5f55, o_ddea476, Apart::always, {Op::opaque, 0, false, Recipe::resize_square_pixel}};
constexpr Interface i_05eabae{p_a884ff6, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_05fdb32{p_df886d0, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_062aa3b{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_0647111{p_a6e8842, o_0d393dc, Apart::no, {Op::opaque, 0, false, Recipe::to_jpeg}};
constexpr Interface i_0681b03{p_86ebd2c, o_a9318a8, Apart::no, {Op::multiply, 0, false, Recipe::multiply}};
constexpr Interface i_06d6652{p_2a0c9b9, o_c977e56, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_06e4184{p_c83b763, o_7e2ba04, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_07026dc{p_1dfe57d, o_2aabfba, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_0731645{p_45f12af, o_1190365, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_073b2a8{p_de1cc1d, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_073e021{p_ab42b2f, o_a9318a8, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_076599f{p_7c0bdb0, o_fb0d949, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_076c6b6{p_1802c2f, o_0d393dc, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_079a67b{p_b29a33d, o_fde8942, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_07c0911{p_017d28d, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_07cd06b{p_7b86e55, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_082a754{p_b0d0e44, o_9af372a, Apart::no, {Op::divide, 0, true}};
constexpr Interface i_083364d{p_45f12af, o_1190365, Apart::no, {Op::add_scalar, 0, false, Recipe::add}};
constexpr Interface i_08b6792{p_a42e765, o_de21f12, Apart::no, {Op::mean, 0, false}};
constexpr Interface i_08b8e3d{p_86ebd2c, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_091a16c{p_dd89f5b, o_362df2d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0930191{p_2e59ffd, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_093ae4a{p_1a34dce, o_3d94abc, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_0940c1f{p_f7c246d, o_53ff283, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_0961a25{p_b02097a, o_d8a584d, Apart::no, {Op::max_index, 0, false}};
constexpr Interface i_0974a18{p_174f010, o_8834860, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_09f059a{p_f849d9f, o_fe150d9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_09f83c8{p_89ca095, o_d1b0476, Apart::always, {Op::opaque, 0, false, Recipe::remap}};
constexpr Interface i_0a1a610{p_3aaec95, o_3295591, Apart::no, {Op::norm_inf, 0, false}};
constexpr Interface i_0a8b4bf{p_70a674d, o_8072837, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0a95205{p_bdbd73d, o_e7662a9, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_0b3951d{p_7c0bdb0, o_be5394f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0b46d88{p_a884ff6, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_0b565a1{p_06fa3e3, o_ed11f4b, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_0b9adfd{p_05f0652, o_0aaeb22, Apart::no, {Op::opaque, 0, false, Recipe::compare}};
constexpr Interface i_0c49f0b{p_86ebd2c, o_a9318a8, Apart::no, {Op::maximum, 0, false}};
constexpr Interface i_0c5723e{p_9ba0dc8, o_de012e5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0cc4c45{p_3205144, o_f882c51, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_0cd0291{p_df886d0, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::threshold_above}};
constexpr Interface i_0cd956b{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0ce61e1{p_f7c246d, o_e1306ce, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_0d071cc{p_693977b, o_cb6cfd3, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_0d0f587{p_0e38e19, o_3b146cf, Apart::no, {Op::norm_diff_l2, 0, false}};
constexpr Interface i_0d3eedc{p_c2c433e, o_307daf6, Apart::always, {Op::opaque, 0, false, Recipe::mirror}};
constexpr Interface i_0db38cc{p_a884ff6, o_4f5de88, Apart::no, {Op::log, 0, false}};
constexpr Interface i_0dbd24e{p_a374d3d, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0dc2e2e{p_51c59bf, o_cf3a677, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_0dc59f3{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_horizontal}};
constexpr Interface i_0dd23ef{p_93f6213, o_ddea476, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_0dfacfb{p_d337e11, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_0e04313{p_e99d69f, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_0e2daf5{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_0e5ef00{p_f7c246d, o_4f5de88, Apart::no, {Op::magnitude, 0, false}};
constexpr Interface i_0e8dc69{p_7c0bdb0, o_1cead89, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0ebf4e6{p_370afac, o_12b4b0c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0ebfbc9{p_4532db8, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_0ed74b6{p_1dfe57d, o_2aabfba, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_0edc02a{p_89f5422, o_ddea476, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_0efb938{p_06fa3e3, o_ed11f4b, Apart::no, {Op::divide_scalar, 0, false, Recipe::divide}};
constexpr Interface i_0fdb28b{p_2f1217c, o_8095285, Apart::no, {Op::opaque, 0, false, Recipe::wrapped_border}};
constexpr Interface i_0ff8014{p_46fe1cf, o_3d94abc, Apart::no, {Op::multiply, 0, false, Recipe::multiply}};
constexpr Interface i_100699f{p_7839997, o_24e6e48, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_107b223{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_10c060b{p_b4ae57d, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_10dbfdc{p_6bc5e0e, o_ca4b662, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_10dca38{p_46fe1cf, o_3d94abc, Apart::no, {Op::divide, 0, true}};
constexpr Interface i_1118384{p_93f6213, o_5746280, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_111a8fa{p_a76c223, o_1190365, Apart::no, {Op::subtract_scalar, 0, false, Recipe::subtract}};
constexpr Interface i_11401da{p_ffea506, o_63074b1, Apart::no, {Op::opaque, 0, false, Recipe::from_709_yuv}};
constexpr Interface i_118a58e{p_b29a33d, o_d294674, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_121e06f{p_1a34dce, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_125808b{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_12cad86{p_957f7e0, o_5263c47, Apart::no, {Op::fill, 0, false, Recipe::set}};
constexpr Interface i_131d7f5{p_b2dc65c, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1357d1c{p_e99d69f, o_307daf6, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_138aad8{p_b0d0e44, o_9af372a, Apart::no, {Op::add, 0, false, Recipe::add}};
constexpr Interface i_14069b9{p_f9c8240, o_1bf2ad8, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_141ad7e{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal_second}};
constexpr Interface i_1431d34{p_2f1d76c, o_28ddae4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_143e2ce{p_86ebd2c, o_a9318a8, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_145dbbc{p_3ef742c, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::threshold_outside}};
constexpr Interface i_145fa95{p_b0d0e44, o_9af372a, Apart::no, {Op::subtract, 0, true, Recipe::subtract}};
constexpr Interface i_14747a2{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_horizontal}};
constexpr Interface i_1488664{p_2a0c9b9, o_9b21bcb, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_15544fc{p_fae974f, o_ed11f4b, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Interface i_15d006f{p_93f6213, o_ddea476, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_15fbb48{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1680fda{p_f7c246d, o_93bddbe, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_169c20d{p_7c0bdb0, o_e7ea1b7, Apart::no, {Op::opaque, 0, false, Recipe::level_correlation}};
constexpr Interface i_16ca4bf{p_9d122b2, o_23ed0db, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_16f28f6{p_2f1d76c, o_6f46ea0, Apart::no, {Op::count_in_range, bounds_included, false}};
constexpr Interface i_16fa557{p_89f5422, o_5746280, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_17010ed{p_2afbc13, o_004daec, Apart::no, {Op::opaque, 0, false, Recipe::to_709_full}};
constexpr Interface i_17977f1{p_e49c51f, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_17b4beb{p_b29a33d, o_d294674, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_17c2e74{p_91e6318, o_60f18aa, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_17dd032{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_17ef6b1{p_46fe1cf, o_6db43f5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_17f35ed{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_184472e{p_86ebd2c, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_188c0fe{p_45f12af, o_1190365, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_18d49ac{p_487a7c5, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::box}};
constexpr Interface i_18d7f2a{p_aba0b38, o_aa9deee, Apart::no, {Op::fill, 0, false}};
constexpr Interface i_18f4b68{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_1902efb{p_51807ed, o_d8a584d, Apart::no, {Op::mean_stddev, 1, false}};
constexpr Interface i_1904dbb{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_down}};
constexpr Interface i_1942dc7{p_ac5b850, o_f3f6c28, Apart::with_margin, {Op::opaque, 0, false, Recipe::laplace}};
constexpr Interface i_1949435{p_9a9564b, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1a09866{p_a76c223, o_1190365, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Interface i_1a1da38{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_1ad511e{p_2afbc13, o_5de9ed4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1b25486{p_97a09ce, o_ee93538, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_1b5bd34{p_e11d104, o_de21f12, Apart::no, {Op::sum, 0, false}};
constexpr Interface i_1b8ff73{p_faf1431, o_1bf2ad8, Apart::no, {Op::multiply_scalar, 0, false}};
constexpr Interface i_1bb420b{p_86ebd2c, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_1bb9151{p_487a7c5, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_1c0c254{p_dc221c2, o_20dc590, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1c120ce{p_f565712, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_1c44931{p_22ff43b, o_b7e54d2, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1c54c38{p_4ae2a98, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_1c56f6c{p_86ebd2c, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_1c7a4b1{p_9baf8ab, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::high_pass}};
constexpr Interface i_1c856ef{p_faf1431, o_1bf2ad8, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Interface i_1c9ad91{p_aab75d6, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1d1a2c0{p_93ce72a, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_1d3f2fe{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::laplace}};
constexpr Interface i_1d4f7f5{p_a47fdd1, o_b643e96, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1d55c5b{p_7839997, o_d31a5d9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1db7f98{p_e66e1ec, o_9754bb4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1dd7a4c{p_92aa5f5, o_8ba5dda, Apart::no, {Op::mean, 0, false}};
constexpr Interface i_1ddfc08{p_5a6ee6d, o_376696e, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_1df8d64{p_487a7c5, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_1e0a590{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_1e3e103{p_8d3e811, o_929bc7a, Apart::no, {Op::norm_diff_l2, 0, false}};
constexpr Interface i_1e60179{p_7c0bdb0, o_a4fd90f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1e67ae8{p_1508aba, o_66745d1, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_1ea0389{p_e3d19b5, o_ce869a2, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_1eed5d1{p_52393ce, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_1f3cc4f{p_8b0e427, o_6443a63, Apart::no, {Op::opaque, 0, false, Recipe::from_jpeg}};
constexpr Interface i_1fa086d{p_847040e, o_610a75b, Apart::no, {Op::opaque, 0, false, Recipe::compare}};
constexpr Interface i_1fac849{p_2766505, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_2004940{p_d992510, o_307daf6, Apart::no, {Op::clamp_below, 0, false, Recipe::threshold_below}};
constexpr Interface i_204b573{p_63595a0, o_8ba5dda, Apart::no, {Op::sum, 0, false}};
constexpr Interface i_2074d3f{p_df7996b, o_1a329fe, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2110dad{p_97a09ce, o_41067ef, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_220f1e9{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_2226094{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_223e2f4{p_79c4d78, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_225c8fe{p_b35b168, o_fa0fcbb, Apart::no, {Op::norm_l1, 0, false}};
constexpr Interface i_2273447{p_f7c246d, o_4f5de88, Apart::no, {Op::exp, npp_conventions, false}};
constexpr Interface i_228222d{p_aa0b208, o_9ce442a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_228ae89{p_d50e8fb, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_22a357d{p_f849d9f, o_e7ea1b7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_22a6192{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_22adc61{p_6bc5e0e, o_df30d95, Apart::no, {Op::opaque, 0, false, Recipe::normalized_distance}};
constexpr Interface i_22fb524{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_236875a{p_fae974f, o_ed11f4b, Apart::no, {Op::divide_scalar, 0, false}};
constexpr Interface i_2373360{p_51c59bf, o_a5e8f17, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_2373a16{p_92aa5f5, o_9646541, Apart::no, {Op::mean, 0, false}};
constexpr Interface i_2391eec{p_89f5422, o_03027f4, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_23caaea{p_4ae2a98, o_5925067, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2408239{p_8e18546, o_fa0fcbb, Apart::no, {Op::norm_l1, 0, false}};
constexpr Interface i_242bee0{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_up}};
constexpr Interface i_247820a{p_bb78627, o_ed11f4b, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_247bbf9{p_4facd36, o_e7ee652, Apart::no, {Op::norm_inf, 0, false}};
constexpr Interface i_2481877{p_fae974f, o_ed11f4b, Apart::no, {Op::subtract_scalar, 0, false, Recipe::subtract}};
constexpr Interface i_249e3b9{p_22ff43b, o_9c7ce27, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2502be2{p_2a0c9b9, o_56173b0, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_250a07e{p_6d213b0, o_b0f2adb, Apart::no, {Op::log, 0, false}};
constexpr Interface i_2573614{p_06bff9d, o_9646541, Apart::no, {Op::max_value, 0, false}};
constexpr Interface i_258f5ff{p_f7c246d, o_0707071, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_259f78b{p_de1cc1d, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_25afba0{p_9baf8ab, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::low_pass}};
constexpr Interface i_264b43e{p_6bc5e0e, o_e7ea1b7, Apart::no, {Op::opaque, 0, false, Recipe::correlation}};
constexpr Interface i_26aad25{p_71d23c5, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_26d4365{p_c04dae5, o_3b146cf, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_26e4ef5{p_c3e8f84, o_f28f4e4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2714c7e{p_2acc83f, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2745bdb{p_0e38e19, o_34825c1, Apart::no, {Op::norm_diff_l2, 0, false}};
constexpr Interface i_27a01c2{p_86ebd2c, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_27d81a0{p_3205144, o_66745d1, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_27ebe76{p_8e18546, o_fa0fcbb, Apart::no, {Op::norm_l2, 0, false}};
constexpr Interface i_287bcba{p_46fc86f, o_75d842c, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_287c83f{p_06fa3e3, o_ed11f4b, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_28a65f3{p_e3a1d99, o_137df6b, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_28e64ac{p_2a98163, o_30cc4b2, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_28f73b8{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_2904c80{p_c62270f, o_929bc7a, Apart::no, {Op::norm_diff_inf, 0, false}};
constexpr Interface i_2916894{p_8737385, o_ceb5d10, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2921769{p_3205144, o_ea70645, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_2955062{p_57803ad, o_ed11f4b, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_295d2b0{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_29dbf10{p_7839997, o_24e6e48, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_2a0e352{p_610a339, o_85df98f, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_2a2b2d3{p_6e4f6a1, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2a32460{p_bd4479d, o_e2b5d06, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_2a71d9b{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_2a7cb32{p_06fa3e3, o_ed11f4b, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_2ad9556{p_86ebd2c, o_5925067, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2b211f6{p_31a67e6, o_8be5b9f, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_2b2158c{p_1d4ad6d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_2b3308f{p_9305720, o_f1a5154, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2b9f921{p_7839997, o_eea40a9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2bd870c{p_06fa3e3, o_ed11f4b, Apart::no, {Op::subtract_scalar, 0, false, Recipe::subtract}};
constexpr Interface i_2c192e1{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_down}};
constexpr Interface i_2c1e63f{p_2f1217c, o_8095285, Apart::no, {Op::opaque, 0, false, Recipe::replicated_border}};
constexpr Interface i_2c202e7{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_up}};
constexpr Interface i_2c26f11{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_2c40f4d{p_1b3a571, o_1fd421f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2c470e7{p_693977b, o_0bce389, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_2c5c748{p_773fafa, o_4c1ab04, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2c6f9d1{p_6311723, o_e339dd5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2c77142{p_966a138, o_b0f2adb, Apart::no, {Op::sqrt, 0, false, Recipe::square_root}};
constexpr Interface i_2c7aae5{p_a7ea134, o_562a072, Apart::no, {Op::scalar_divide, 0, false, Recipe::divide_into}};
constexpr Interface i_2c98212{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_2cd6b75{p_06fa3e3, o_ed11f4b, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Interface i_2d13034{p_7c0bdb0, o_e7ea1b7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2d1b632{p_c793420, o_362df2d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2d7c3df{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical_second}};
constexpr Interface i_2dc0b3d{p_7839997, o_6443a63, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_2df795d{p_2796df6, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_2e18c05{p_5a3c9d2, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_2e22b59{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_2e4c7e0{p_40880ac, o_d401ff4, Apart::no, {Op::replace_below, 0, false}};
constexpr Interface i_2e5f40c{p_3205144, o_3e6a80c, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_2edb5df{p_aae2fa5, o_2b8d38c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2ee5cd5{p_b50556d, o_ae34f16, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2f34010{p_c793420, o_b196dd4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_2f53b3e{p_62baecd, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::threshold_outside}};
constexpr Interface i_2f6a65c{p_c7d15c4, o_de21f12, Apart::no, {Op::min_value, 0, false}};
constexpr Interface i_2f6b85f{p_ef8235e, o_562a072, Apart::no, {Op::add_scalar, 0, false, Recipe::add}};
constexpr Interface i_2f8f1d9{p_a7ea134, o_562a072, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_2fa7a9f{p_2b2903e, o_c1e4e7b, Apart::no, {Op::opaque, 0, false, Recipe::gray}};
constexpr Interface i_2fbc5ab{p_4aa030f, o_d401ff4, Apart::no, {Op::log, 0, false}};
constexpr Interface i_300bcd8{p_86ebd2c, o_a9318a8, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_306cfdd{p_790ff91, o_1bf2ad8, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_3075a4a{p_45f12af, o_1190365, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_30992d8{p_837289c, o_75d842c, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_30af9f6{p_372b13a, o_0b186a7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_30e3ed5{p_97a09ce, o_02627ab, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_30e7be6{p_b17afc1, o_3b146cf, Apart::no, {Op::dot, 0, false}};
constexpr Interface i_3100bd9{p_1851006, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_3101935{p_7e83ed0, o_03027f4, Apart::always, {Op::opaque, 0, false, Recipe::rotate}};
constexpr Interface i_310219c{p_d5ebab8, o_176eb17, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_31251a1{p_4ae2a98, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_314655f{p_a9e80cb, o_929bc7a, Apart::no, {Op::max_error, 0, false}};
constexpr Interface i_314ae0c{p_487a7c5, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_316e6af{p_9ba0dc8, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_31a4d64{p_5be5cf2, o_35c13dd, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_31d21fc{p_4ae2a98, o_a9318a8, Apart::no, {Op::divide, 0, true, Recipe::divide}};
constexpr Interface i_320740a{p_2d8b965, o_8b5d25f, Apart::no, {Op::divide, 0, true}};
constexpr Interface i_3274952{p_e9e0f74, o_4f5de88, Apart::no, {Op::replace_outside, 0, false, Recipe::threshold_outside}};
constexpr Interface i_328ab35{p_cc19188, o_0014e45, Apart::always, {Op::opaque, 0, false, Recipe::resize}};
constexpr Interface i_32f02f9{p_99dd034, o_a6b7ea4, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_32f814d{p_f7c246d, o_4f5de88, Apart::no, {Op::log, 0, false}};
constexpr Interface i_33e409e{p_239f201, o_35c13dd, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_34481de{p_faf1431, o_1bf2ad8, Apart::no, {Op::divide_scalar, 0, false, Recipe::divide}};
constexpr Interface i_346aac8{p_93f6213, o_ede0883, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_346b3c5{p_2e05dde, o_97f48c8, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_34929fb{p_93ce72a, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_354c613{p_f1cd3e7, o_ea53052, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_354d2b7{p_79c4d78, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_355b71f{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_up}};
constexpr Interface i_35665f8{p_0175e4f, o_d401ff4, Apart::no, {Op::convert, 0, false}};
constexpr Interface i_359f5cc{p_124729a, o_6568d36, Apart::no, {Op::opaque, 0, false, Recipe::duplicate}};
constexpr Interface i_36076d7{p_757b855, o_4578bf7, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_362b41a{p_6311723, o_3b87adc, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_363ed17{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_36644f2{p_6d2bf8f, o_844f028, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_36761cf{p_13f0e2d, o_8775e19, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_368e9c6{p_4aa030f, o_d401ff4, Apart::no, {Op::copy, 0, false}};
constexpr Interface i_36a2875{p_5c18410, o_7bed513, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_36b6e42{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_vertical}};
constexpr Interface i_36ba10f{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_vertical}};
constexpr Interface i_370ee6c{p_1fb5f55, o_5746280, Apart::always, {Op::opaque, 0, false, Recipe::resize_square_pixel}};
constexpr Interface i_371bdb4{p_e2db83f, o_a67e6cf, Apart::no, {Op::opaque, 0, false, Recipe::to_jpeg}};
constexpr Interface i_3744d83{p_5780ac9, o_8c7f527, Apart::no, {Op::mean, 0, false}};
constexpr Interface i_376148d{p_9b07463, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_37cfa99{p_47d15b9, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_37d5dae{p_8737385, o_944b7e2, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3806753{p_f849d9f, o_a4fd90f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_38344cb{p_2a7e8ba, o_c126ae2, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3840203{p_99dd034, o_2761398, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_3860cd2{p_2796df6, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_38e73df{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_vertical}};
constexpr Interface i_38ef3e2{p_6aabbea, o_30cc4b2, Apart::no, {Op::opaque, 0, false, Recipe::compare}};
constexpr Interface i_3920705{p_dd89f5b, o_801b2c7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_394983b{p_f565712, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_3952aa1{p_df886d0, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::threshold_above}};
constexpr Interface i_395dbd2{p_3aaec95, o_28ddae4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3960ebf{p_0959b09, o_fa0fcbb, Apart::no, {Op::max_abs, 0, false}};
constexpr Interface i_39b68e3{p_115b475, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_39e3bcb{p_aa5d87a, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_3a3d79f{p_c83176a, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::swap_channels}};
constexpr Interface i_3aa8cbe{p_faf1431, o_1bf2ad8, Apart::no, {Op::subtract_scalar, 0, false, Recipe::subtract}};
constexpr Interface i_3aafecc{p_c8db5e0, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3b60c9e{p_05f0652, o_81073e4, Apart::no, {Op::opaque, 0, false, Recipe::compare}};
constexpr Interface i_3b64c7e{p_1a34dce, o_3d94abc, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3b6fada{p_0574d78, o_d8a584d, Apart::no, {Op::min_index, 0, false}};
constexpr Interface i_3b96491{p_06fa3e3, o_ed11f4b, Apart::no, {Op::add_scalar, 0, false, Recipe::add}};
constexpr Interface i_3becabc{p_737b8e7, o_a7aea30, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3c4aede{p_93f6213, o_5746280, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_3c58bcd{p_a1eae3c, o_43328a1, Apart::no, {Op::mean_stddev, 0, false}};
constexpr Interface i_3c947b2{p_c7d82db, o_2b68f09, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3cbc12d{p_a884ff6, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_3cc2bd1{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_3cd4ed2{p_4b5575c, o_42606b5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3d043c3{p_22595a1, o_fa0fcbb, Apart::no, {Op::stddev, 1, false}};
constexpr Interface i_3d83d13{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_down}};
constexpr Interface i_3da1d28{p_6c29ec4, o_5263c47, Apart::no, {Op::fill, 0, false, Recipe::set}};
constexpr Interface i_3e046e7{p_6b0216b, o_db4e402, Apart::with_margin, {Op::opaque, 0, false, Recipe::box}};
constexpr Interface i_3e4fd07{p_1a34dce, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_3e9a422{p_99dd034, o_623ca44, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_3ed20cc{p_1d4d6ef, o_1d6ba72, Apart::no, {Op::min_index, 0, false}};
constexpr Interface i_3ee9fde{p_7839997, o_9eb9af4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3eef138{p_c8be99e, o_a964b01, Apart::no, {Op::min_max, 0, false}};
constexpr Interface i_3f1037f{p_bb78627, o_a1c3a78, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3f19d73{p_cb64251, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3f4ad90{p_a51ddae, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_3fa17a8{p_2afbc13, o_abb5d22, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_3fa87af{p_f7c246d, o_1133d2b, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_3fc2a9d{p_90afb1c, o_56173b0, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_403702e{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::scharr_vertical}};
constexpr Interface i_4040a6b{p_9d88dd3, o_2f52a24, Apart::no, {Op::opaque, 0, false, Recipe::constant_border}};
constexpr Interface i_4048dc7{p_4b5575c, o_67b2c88, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_41905b2{p_33d7c51, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_41c351a{p_3ce59ee, o_4f5de88, Apart::no, {Op::replace_below, 0, false, Recipe::threshold_below}};
constexpr Interface i_41c689d{p_46fe1cf, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_41f7b64{p_6d213b0, o_b0f2adb, Apart::no, {Op::square, 0, false, Recipe::square}};
constexpr Interface i_41fa9ca{p_6311723, o_736f737, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4210c13{p_1a34dce, o_3d94abc, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_424f554{p_6bc5e0e, o_df30d95, Apart::no, {Op::opaque, 0, false, Recipe::normalized_correlation}};
constexpr Interface i_426865e{p_93f6213, o_03027f4, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_4276c69{p_6aabbea, o_582d121, Apart::no, {Op::opaque, 0, false, Recipe::compare}};
constexpr Interface i_4277ca1{p_e41f572, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_427f914{p_81df427, o_3b146cf, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4281054{p_5a6ee6d, o_8b3ef1c, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_4282745{p_e66e1ec, o_8ba5dda, Apart::no, {Op::min_value, 0, false}};
constexpr Interface i_42fe36c{p_e110e6a, o_2b8d38c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_430db3b{p_4bb5793, o_8095285, Apart::no, {Op::opaque, 0, false, Recipe::constant_border}};
constexpr Interface i_4316642{p_ac5b850, o_d86fdd4, Apart::with_margin, {Op::opaque, 0, false, Recipe::low_pass}};
constexpr Interface i_432ee04{p_fb1fcd5, o_d8a584d, Apart::no, {Op::min_max, 0, false}};
constexpr Interface i_437dc18{p_487a7c5, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_43a9fb3{p_6d213b0, o_b0f2adb, Apart::no, {Op::exp, npp_conventions, false}};
constexpr Interface i_43f2a7e{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_horizontal}};
constexpr Interface i_443585d{p_196dcb5, o_ca4b662, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4445e55{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_44a1d11{p_a751068, o_fa0fcbb, Apart::no, {Op::stddev, 1, false}};
constexpr Interface i_44c37f1{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_down}};
constexpr Interface i_455d84d{p_793266c, o_8b5d25f, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_4569b13{p_5c18410, o_80a7189, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_4571e99{p_57580f8, o_8eb2f63, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_46193f5{p_487a7c5, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::box}};
constexpr Interface i_4631c19{p_9ba0dc8, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_46cb68f{p_6311723, o_4f85ea7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4784f3e{p_2789e8a, o_3b146cf, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_47b1cba{p_6bc5e0e, o_4c1ab04, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_47c774f{p_2f1217c, o_2f52a24, Apart::no, {Op::opaque, 0, false, Recipe::replicated_border}};
constexpr Interface i_481f376{p_8a194b5, o_c1e4e7b, Apart::no, {Op::opaque, 0, false, Recipe::gray}};
constexpr Interface i_48a6802{p_d5a795b, o_c23b3e7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_48cb9e5{p_93f6213, o_03027f4, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_48dcc6b{p_7c0bdb0, o_ca4b662, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_491f385{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_4988a6a{p_a6e8842, o_abb5d22, Apart::no, {Op::opaque, 0, false, Recipe::to_jpeg}};
constexpr Interface i_4998b59{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_49a425d{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_49ba036{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_49bb432{p_97a09ce, o_519aeba, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_49c6a59{p_e2db83f, o_a67e6cf, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_49d38ad{p_4facd36, o_e7ee652, Apart::no, {Op::norm_l1, 0, false}};
constexpr Interface i_49d4fff{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4a2a8b4{p_2afbc13, o_9021d2c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4a451f5{p_89f5422, o_ddea476, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_4aa0d95{p_4ae2a98, o_7ed5b60, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4ab72db{p_94afa80, o_fa0fcbb, Apart::no, {Op::mean, 0, false}};
constexpr Interface i_4af1c5d{p_1a34dce, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_4af5cd7{p_6b0216b, o_7ac88f2, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_4aff38f{p_3771dba, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_4b5d42f{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_4bbbc8d{p_70cf86e, o_26601ed, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4bda69c{p_63595a0, o_9646541, Apart::no, {Op::sum, 0, false}};
constexpr Interface i_4bfe7c6{p_793266c, o_8b5d25f, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_4bffa45{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical_second}};
constexpr Interface i_4c04cdb{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_4c2d314{p_9baf8ab, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::laplace}};
constexpr Interface i_4c3a32a{p_ac5b850, o_82dab5e, Apart::with_margin, {Op::opaque, 0, false, Recipe::gauss}};
constexpr Interface i_4c4d81c{p_e2db83f, o_a67e6cf, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_4c9de0f{p_ee0acb7, o_fa0fcbb, Apart::no, {Op::sum, 0, false}};
constexpr Interface i_4cb0c9b{p_7839997, o_f8dc1b2, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_4d368b3{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_4d5150c{p_9baf8ab, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::gauss}};
constexpr Interface i_4dfe560{p_34a514c, o_d401ff4, Apart::no, {Op::normalize, 0, false}};
constexpr Interface i_4dfec8f{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_4e2c484{p_b17afc1, o_2ea676d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4e8db17{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_4ea4a30{p_e3d19b5, o_d9633a3, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_4ec3aff{p_0175e4f, o_d401ff4, Apart::no, {Op::sqrt, 0, false}};
constexpr Interface i_4ed22c6{p_773fafa, o_41a599a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4ee1fad{p_c2c433e, o_0679626, Apart::always, {Op::opaque, 0, false, Recipe::mirror}};
constexpr Interface i_4efe650{p_46fc86f, o_3ea75fa, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_4f072c4{p_81df427, o_6ec060d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4f30911{p_5a3c9d2, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_4f4632c{p_c793420, o_801b2c7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4f4e925{p_99aa0d6, o_8be5b9f, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_4f5183b{p_b2e2236, o_b18a00d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_4fd9e02{p_cc19188, o_3d30fe7, Apart::always, {Op::opaque, 0, false, Recipe::resize}};
constexpr Interface i_4fda2d3{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_50d1c9c{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_5110706{p_8db16c5, o_b76cef7, Apart::no, {Op::min_max, 0, false}};
constexpr Interface i_512bb25{p_4ae2a98, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_515be05{p_36fe253, o_d474c31, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_515f79d{p_31a67e6, o_8be5b9f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_519e8bb{p_7c0bdb0, o_df30d95, Apart::no, {Op::opaque, 0, false, Recipe::level_correlation}};
constexpr Interface i_51a2852{p_f7c246d, o_33c3b99, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_51f9183{p_79e600e, o_de21f12, Apart::no, {Op::max_value, 0, false}};
constexpr Interface i_51ffad4{p_f7c246d, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_520dabf{p_6531dcf, o_81073e4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_523b310{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_52a2823{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal_second}};
constexpr Interface i_52c4007{p_5a6ee6d, o_2aabfba, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_531881b{p_b29a33d, o_8b3ef1c, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_531af2d{p_966a138, o_b0f2adb, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5320a05{p_957f7e0, o_042f555, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_533423d{p_36fe253, o_6ec060d, Apart::no, {Op::mean_error, 0, false}};
constexpr Interface i_535fbc2{p_7c0bdb0, o_c1f69a5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_536d807{p_90afb1c, o_9b21bcb, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_5383887{p_7e83ed0, o_ddea476, Apart::always, {Op::opaque, 0, false, Recipe::rotate}};
constexpr Interface i_53977cb{p_1a34dce, o_3d94abc, Apart::no, {Op::subtract, 0, true, Recipe::subtract}};
constexpr Interface i_5398e9e{p_703d92c, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_53f4ceb{p_6311723, o_2d1ce57, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_54305d7{p_68c46ab, o_95c2ea1, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_54318d4{p_90afb1c, o_c977e56, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_5512752{p_57580f8, o_8eb2f63, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_5553832{p_487a7c5, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_55f4844{p_bdbd73d, o_7d0cf1a, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_56574d7{p_2796df6, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_56dacb4{p_6bc5e0e, o_e7ea1b7, Apart::no, {Op::opaque, 0, false, Recipe::normalized_correlation}};
constexpr Interface i_57403e8{p_aa5d87a, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_57473be{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_575ada1{p_0e38e19, o_3b146cf, Apart::no, {Op::norm_diff_l1, 0, false}};
constexpr Interface i_57bc2d3{p_f7c246d, o_53ff283, Apart::no, {Op::opaque, 0, false, Recipe::from_709_full}};
constexpr Interface i_5803aad{p_2afbc13, o_1654bf9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_582ba1f{p_b0d0e44, o_9af372a, Apart::no, {Op::divide, 0, true, Recipe::divide}};
constexpr Interface i_5890616{p_7904cdb, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_58b8bb6{p_86ebd2c, o_a9318a8, Apart::no, {Op::opaque, 0, false, Recipe::add_square}};
constexpr Interface i_58e3191{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_58fa587{p_a884ff6, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_592f3c9{p_6bc5e0e, o_c1f69a5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_593284e{p_8e18546, o_fa0fcbb, Apart::no, {Op::norm_inf, 0, false}};
constexpr Interface i_593592f{p_a7ea134, o_562a072, Apart::no, {Op::scalar_subtract, 0, false, Recipe::subtract_from}};
constexpr Interface i_5958fcb{p_74eb9c2, o_47122fb, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5a2a443{p_45c09f0, o_6ec060d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5a5243e{p_a884ff6, o_4f5de88, Apart::no, {Op::square, 0, false, Recipe::square}};
constexpr Interface i_5a5a5b7{p_124729a, o_01720f2, Apart::no, {Op::opaque, 0, false, Recipe::duplicate}};
constexpr Interface i_5a900df{p_1fb5f55, o_ede0883, Apart::always, {Op::opaque, 0, false, Recipe::resize_square_pixel}};
constexpr Interface i_5b17c8c{p_487a7c5, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::box}};
constexpr Interface i_5b22fe9{p_46fe1cf, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_5b3bb63{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_5b404f5{p_fae974f, o_ed11f4b, Apart::no, {Op::multiply_scalar, 0, false}};
constexpr Interface i_5b9e2b3{p_a86f326, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5bc311b{p_9baf8ab, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::high_pass}};
constexpr Interface i_5be9008{p_6bc5e0e, o_be5394f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5bf3cde{p_1508aba, o_b18a00d, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_5c52b91{p_6b0216b, o_db4e402, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_5c5b4bc{p_3a32d92, o_35c13dd, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_5c80b44{p_99dd034, o_ab78aa9, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_5cd761f{p_d337e11, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_5ce0e0e{p_be085eb, o_6c1d55d, Apart::no, {Op::norm_diff_l1, 0, false}};
constexpr Interface i_5cf5467{p_5435c43, o_ffe663c, Apart::always, {Op::opaque, 0, false, Recipe::transpose}};
constexpr Interface i_5cfd798{p_e3d19b5, o_a6b7ea4, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_5d49dd6{p_36fe253, o_94d270f, Apart::no, {Op::max_error, 0, false}};
constexpr Interface i_5d4d889{p_487a7c5, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_5d6771d{p_9753b2b, o_3d94abc, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5db55f0{p_48f380c, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5dfd93b{p_e2db83f, o_a67e6cf, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_5e3dee9{p_f7c246d, o_2015da3, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_5e68cca{p_542f247, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::threshold_above}};
constexpr Interface i_5e70667{p_e3a1d99, o_0e9cf2c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5ec413f{p_9d122b2, o_edfb155, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_5f7f3ba{p_ac5b850, o_d86fdd4, Apart::with_margin, {Op::opaque, 0, false, Recipe::laplace}};
constexpr Interface i_5fa838c{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_5fed3aa{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::sharpen}};
constexpr Interface i_60253a4{p_9ba0dc8, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_6027b77{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_60b6eb8{p_70c8a5e, o_7a0b7bc, Apart::no, {Op::histogram, 0, false}};
constexpr Interface i_60d057f{p_f849d9f, o_be5394f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_60d385e{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::sharpen}};
constexpr Interface i_612d55b{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_6169395{p_97a09ce, o_45bb92a, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_616e03f{p_c62270f, o_929bc7a, Apart::no, {Op::norm_diff_l2_squared, 0, false}};
constexpr Interface i_61a7efe{p_955ec66, o_9af372a, Apart::no, {Op::multiply, 0, false, Recipe::multiply}};
constexpr Interface i_61c48d5{p_9baf8ab, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::low_pass}};
constexpr Interface i_61d69c0{p_57580f8, o_8eb2f63, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_61eb0e3{p_a76c223, o_1190365, Apart::no, {Op::divide_scalar, 0, false, Recipe::divide}};
constexpr Interface i_6267fa1{p_86ebd2c, o_a9318a8, Apart::no, {Op::divide, 0, true, Recipe::divide}};
constexpr Interface i_627562f{p_99dd034, o_9b94b8d, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_63119e7{p_b147bae, o_6b6bd71, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_633d699{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_up}};
constexpr Interface i_633dfe7{p_6b0216b, o_7ac88f2, Apart::with_margin, {Op::opaque, 0, false, Recipe::box}};
constexpr Interface i_63638e1{p_3a44d69, o_f0878dc, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_6368247{p_c62270f, o_929bc7a, Apart::no, {Op::norm_diff_l2, 0, false}};
constexpr Interface i_638ca1a{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_63a23d5{p_f565712, o_153e0a3, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_63b59cb{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_up}};
constexpr Interface i_63cdba8{p_5c18410, o_c34bfaf, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_63e43e6{p_86ebd2c, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_63e6d65{p_b8bcd2a, o_d401ff4, Apart::no, {Op::convert, 0, false}};
constexpr Interface i_6421aa6{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_643c466{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_646b434{p_05f0652, o_612c57a, Apart::no, {Op::opaque, 0, false, Recipe::compare}};
constexpr Interface i_648ec26{p_86ebd2c, o_a9318a8, Apart::no, {Op::add, 0, false, Recipe::add}};
constexpr Interface i_64c8275{p_c62270f, o_929bc7a, Apart::no, {Op::norm_diff_l1, 0, false}};
constexpr Interface i_64d5617{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::low_pass}};
constexpr Interface i_64e807d{p_1177ea2, o_ce4f58f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_65000bd{p_74eb9c2, o_0cbbec5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_6526962{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_up}};
constexpr Interface i_6552d23{p_4b5575c, o_0fc50b6, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_655b383{p_2afbc13, o_0d393dc, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_6597d37{p_5a6ee6d, o_d294674, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_65c9277{p_a884ff6, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_65cb1f5{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_65f880d{p_bdbd73d, o_cb54183, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_6640e0b{p_773fafa, o_fb0d949, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_66a1533{p_0175e4f, o_d401ff4, Apart::no, {Op::log, 0, false}};
constexpr Interface i_66cd529{p_6bc5e0e, o_e7ea1b7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_673c49c{p_f7c246d, o_4f5de88, Apart::no, {Op::sqrt, 0, false, Recipe::square_root}};
constexpr Interface i_67c13d3{p_b2e2236, o_3e6a80c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_67e6fbe{p_9ba0dc8, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_6822aaf{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_68440c0{p_6d2bf8f, o_db4e402, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_6852de5{p_45f12af, o_4129e80, Apart::no, {Op::add_product_scalar, 0, false}};
constexpr Interface i_6892a0b{p_9ba0dc8, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_68e74e6{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_6901d8a{p_2d8b965, o_8b5d25f, Apart::no, {Op::multiply, 0, false, Recipe::multiply}};
constexpr Interface i_6939703{p_06fa3e3, o_ed11f4b, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_69bb64f{p_7839997, o_6443a63, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_6a03576{p_4ae2a98, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_6a6742b{p_e58b7ca, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_6a6df62{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_6a79241{p_0175e4f, o_d401ff4, Apart::no, {Op::square, 0, false, Recipe::square}};
constexpr Interface i_6ac7891{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::gauss}};
constexpr Interface i_6ac8666{p_487a7c5, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::box}};
constexpr Interface i_6b25799{p_1802c2f, o_abb5d22, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_6b517a8{p_6bc5e0e, o_fb0d949, Apart::no, {Op::opaque, 0, false, Recipe::normalized_distance}};
constexpr Interface i_6b59250{p_b0d0e44, o_9af372a, Apart::no, {Op::multiply, 0, false, Recipe::multiply}};
constexpr Interface i_6b6c1cf{p_f7c246d, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_6b798f1{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::sharpen}};
constexpr Interface i_6bc71fb{p_790ff91, o_1bf2ad8, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_6bf8515{p_86ebd2c, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_6c4c053{p_b35b168, o_fa0fcbb, Apart::no, {Op::norm_inf, 0, false}};
constexpr Interface i_6c7a19f{p_196dcb5, o_c1f69a5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_6c9e417{p_de1cc1d, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_6d4cbef{p_5be5cf2, o_35c13dd, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_6d8a80b{p_414c2a2, o_9af372a, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_6d99f36{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_6dd4932{p_5dca893, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_6e03062{p_73825e4, o_dd230ac, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_6e096e8{p_fae974f, o_ed11f4b, Apart::no, {Op::add_scalar, 0, false, Recipe::add}};
constexpr Interface i_6e37073{p_6b0216b, o_844f028, Apart::with_margin, {Op::opaque, 0, false, Recipe::box}};
constexpr Interface i_6e48993{p_c83176a, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::swap_channels}};
constexpr Interface i_6ef6f5b{p_e3a1d99, o_4aaadab, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_6f098f4{p_bf05a72, o_b0f2adb, Apart::no, {Op::clamp_below, 0, false}};
constexpr Interface i_6fa0ea2{p_4ae2a98, o_a9318a8, Apart::no, {Op::multiply, 0, false, Recipe::multiply}};
constexpr Interface i_6fc25cc{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_6fc5911{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_6fea886{p_5435c43, o_eb2a2f3, Apart::always, {Op::opaque, 0, false, Recipe::transpose}};
constexpr Interface i_6fee55e{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_vertical}};
constexpr Interface i_70254ef{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_70264f2{p_99dd034, o_05e8ef8, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_70b2bee{p_1508aba, o_66745d1, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_71c14d2{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::scharr_vertical}};
constexpr Interface i_71d13d5{p_8ba6adc, o_648b710, Apart::always, {Op::opaque, 0, false, Recipe::resize}};
constexpr Interface i_7219988{p_edb15dd, o_ed11f4b, Apart::no, {Op::opaque, 0, false, Recipe::compare}};
constexpr Interface i_721d60d{p_5a3c9d2, o_4f5de88, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_72589f1{p_46fe1cf, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_726be07{p_e86f2c4, o_4f5de88, Apart::no, {Op::convert, 0, false, Recipe::convert}};
constexpr Interface i_72af0e2{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_horizontal}};
constexpr Interface i_731cea4{p_096d871, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_7357ef5{p_3391b78, o_7ed5b60, Apart::always, {Op::opaque, 0, false, Recipe::mirror}};
constexpr Interface i_73bcd97{p_ac5b850, o_f3f6c28, Apart::with_margin, {Op::opaque, 0, false, Recipe::gauss}};
constexpr Interface i_73cf680{p_fab823e, o_d401ff4, Apart::no, {Op::normalize, 0, false}};
constexpr Interface i_73d96a7{p_df4fdb4, o_da092e0, Apart::no, {Op::opaque, 0, false, Recipe::from_709_video}};
constexpr Interface i_73dc253{p_6b0216b, o_45ff262, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_74150c0{p_bb2f80f, o_307daf6, Apart::no, {Op::replace_below, 0, false, Recipe::threshold_below}};
constexpr Interface i_742c90f{p_569cc7d, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_742d730{p_3df87f5, o_fa0fcbb, Apart::no, {Op::max_value, 0, false}};
constexpr Interface i_7468cc6{p_4259ae5, o_071af63, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_74b05fc{p_6bc5e0e, o_1cead89, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7502494{p_36fe253, o_6fc1c07, Apart::no, {Op::max_relative_error, 0, false}};
constexpr Interface i_7511148{p_a0996f9, o_1e7ab4a, Apart::no, {Op::opaque, 0, false, Recipe::from_jpeg}};
constexpr Interface i_7520ad8{p_45f12af, o_1190365, Apart::no, {Op::scalar_divide, 0, false, Recipe::divide_into}};
constexpr Interface i_7526e70{p_63595a0, o_9754bb4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7570487{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_75729fd{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_75a24f1{p_86ebd2c, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_75b6664{p_a7ea134, o_562a072, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_75fd970{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_horizontal}};
constexpr Interface i_75fe8ca{p_45f12af, o_1190365, Apart::no, {Op::subtract_scalar, 0, false, Recipe::subtract}};
constexpr Interface i_7605eaf{p_3205144, o_b18a00d, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_764c8f5{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_767b58c{p_9ba0dc8, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_77577ba{p_f849d9f, o_1cead89, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7761cd3{p_5b03102, o_b613e93, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_77661d8{p_1cb7e78, o_d8a584d, Apart::no, {Op::min_abs_index, 0, false}};
constexpr Interface i_77879b6{p_30157ee, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_77b06af{p_aa5d87a, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_77ee0e9{p_89f5422, o_ede0883, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_77fcdc3{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_783d0d0{p_1fb5f55, o_03027f4, Apart::always, {Op::opaque, 0, false, Recipe::resize_square_pixel}};
constexpr Interface i_7893ed9{p_3b0806d, o_6adc624, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_78c8e18{p_89f5422, o_ede0883, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_78f673d{p_2a6f73e, o_cd1d630, Apart::no, {Op::min_max_index, 0, false}};
constexpr Interface i_78fbafa{p_4865159, o_b0f2adb, Apart::no, {Op::replace_below, 0, false}};
constexpr Interface i_7901771{p_32dff32, o_2d0b046, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7907b37{p_3a44d69, o_ff244eb, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7913f83{p_7c0bdb0, o_fb0d949, Apart::no, {Op::opaque, 0, false, Recipe::level_correlation}};
constexpr Interface i_792234c{p_df7996b, o_2209237, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7923c29{p_e669355, o_b43204d, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_7925631{p_3e8172e, o_fa0fcbb, Apart::no, {Op::min_value, 0, false}};
constexpr Interface i_792e11d{p_61357e3, o_6443a63, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_796d060{p_7c0bdb0, o_41a599a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7974ab8{p_ffea506, o_63074b1, Apart::no, {Op::opaque, 0, false, Recipe::from_709_video}};
constexpr Interface i_79854d9{p_600bd64, o_5b25d1a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_79a667a{p_45f12af, o_1190365, Apart::no, {Op::divide_scalar, 0, false, Recipe::divide}};
constexpr Interface i_79e6406{p_196dcb5, o_be5394f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7a27a8a{p_86ebd2c, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_7a55b1a{p_06bff9d, o_9754bb4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7a689c2{p_86ebd2c, o_a9318a8, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_7a81bd0{p_e8dbf02, o_e026460, Apart::no, {Op::opaque, 0, false, Recipe::constant_border}};
constexpr Interface i_7a88cac{p_e016640, o_307daf6, Apart::no, {Op::replace_below, 0, false, Recipe::threshold_below}};
constexpr Interface i_7aae053{p_ac5b850, o_82dab5e, Apart::with_margin, {Op::opaque, 0, false, Recipe::low_pass}};
constexpr Interface i_7abd422{p_de1cc1d, o_307daf6, Apart::no, {Op::log, 0, false}};
constexpr Interface i_7abf53e{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_7acd683{p_9baf8ab, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::gauss}};
constexpr Interface i_7ae4d4e{p_4aa030f, o_d401ff4, Apart::no, {Op::abs, 0, false, Recipe::distance}};
constexpr Interface i_7aea602{p_b0285fb, o_6c1d55d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7af392c{p_f7c246d, o_91cd7d8, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7b083e9{p_701edf7, o_ea3af88, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7b1e04c{p_23707a7, o_8eb2f63, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_7b3df27{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_7b874cf{p_46fe1cf, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_7b9e813{p_ab42b2f, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_7ba28e2{p_c01ab55, o_34825c1, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7ba30b1{p_2836296, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::threshold_above}};
constexpr Interface i_7ba3ab1{p_89f5422, o_ede0883, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_7bd8c25{p_5a3c9d2, o_e1306ce, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7c26b9c{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::convert}};
constexpr Interface i_7c5fcc2{p_6b0216b, o_844f028, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_7c6063f{p_f7c246d, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_7c71f65{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_7c82f2a{p_1a34dce, o_3d94abc, Apart::no, {Op::divide, 0, true}};
constexpr Interface i_7c92c20{p_eb8afda, o_940236b, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7ca450e{p_44a70ba, o_b0f2adb, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7cfb6a0{p_e86f2c4, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::convert}};
constexpr Interface i_7d8f713{p_89f5422, o_5746280, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_7db52e1{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_7e1f557{p_de1cc1d, o_307daf6, Apart::no, {Op::abs, 0, false, Recipe::distance}};
constexpr Interface i_7e3a934{p_7839997, o_58e8420, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_7e75f66{p_5271870, o_d401ff4, Apart::no, {Op::clamp_below, 0, false}};
constexpr Interface i_7ef24e6{p_3205144, o_b18a00d, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_7f3397d{p_8b0e427, o_b1b76d4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_7f6f45f{p_790ff91, o_1bf2ad8, Apart::no, {Op::divide_scalar, 0, false, Recipe::divide}};
constexpr Interface i_7f91c6c{p_f7c246d, o_5dc0c76, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_7fbac6e{p_e669355, o_edfb155, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_7fbd4c5{p_7904cdb, o_8834860, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_7fc945c{p_b29a33d, o_376696e, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_8058888{p_2d8b965, o_8b5d25f, Apart::no, {Op::multiply, 0, false}};
constexpr Interface i_8119450{p_6b0216b, o_7ac88f2, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_8252d1b{p_4f0a2ef, o_48ad802, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_825e8d6{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_8266dc4{p_22e22ab, o_91ac79c, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_8287174{p_7f16a71, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_82937e8{p_ac5b850, o_d86fdd4, Apart::with_margin, {Op::opaque, 0, false, Recipe::gauss}};
constexpr Interface i_829e39e{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_831d0b0{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::laplace}};
constexpr Interface i_83278b7{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_840d543{p_41c6b5d, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_84117c1{p_2766505, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_849afa7{p_de1cc1d, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_84ab560{p_d431898, o_6ec060d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_84f0c4f{p_4ae2a98, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_84f860a{p_5aa0572, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_85014f8{p_36fe253, o_6fc1c07, Apart::no, {Op::mean_error, 0, false}};
constexpr Interface i_851adc3{p_f1cd3e7, o_85df98f, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_8579d5d{p_3aaec95, o_6f46ea0, Apart::no, {Op::norm_l2, 0, false}};
constexpr Interface i_857b96f{p_2a0c9b9, o_56f3198, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_858c91e{p_ece0e8b, o_8b5d25f, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_85b3891{p_211cd23, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::swap_channels}};
constexpr Interface i_85be602{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_86034c2{p_6d213b0, o_b0f2adb, Apart::no, {Op::sqrt, 0, false, Recipe::square_root}};
constexpr Interface i_8623bfe{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_862789a{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_86f2f3d{p_f565712, o_307daf6, Apart::no, {Op::square, 0, false, Recipe::square}};
constexpr Interface i_8764e4a{p_bf05a72, o_b0f2adb, Apart::no, {Op::clamp_above, 0, false}};
constexpr Interface i_8775a2c{p_de1cc1d, o_307daf6, Apart::no, {Op::exp, npp_conventions, false}};
constexpr Interface i_88124f9{p_a884ff6, o_ad827ac, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_881290a{p_f32bf40, o_c126ae2, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_883bfa3{p_2afbc13, o_abb5d22, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_885e3f0{p_06bff9d, o_8ba5dda, Apart::no, {Op::max_value, 0, false}};
constexpr Interface i_8860a58{p_3205144, o_f882c51, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_8862475{p_6531dcf, o_3d94abc, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_887a545{p_a7ea134, o_562a072, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_8880afd{p_966a138, o_b0f2adb, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_8895958{p_de1cc1d, o_0679626, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_88f3505{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_vertical}};
constexpr Interface i_890d592{p_df7996b, o_6159eb0, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_8921157{p_3391b78, o_4f5de88, Apart::always, {Op::opaque, 0, false, Recipe::mirror}};
constexpr Interface i_894e648{p_c72fbc8, o_d401ff4, Apart::no, {Op::clamp_below, 0, false}};
constexpr Interface i_897df6e{p_e058da8, o_9cefef4, Apart::always, {Op::opaque, 0, false, Recipe::remap}};
constexpr Interface i_897e66f{p_7c0bdb0, o_4c1ab04, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_89aa3ca{p_93ce72a, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::threshold_above}};
constexpr Interface i_89c694c{p_b602c1a, o_06dead3, Apart::no, {Op::count_in_range, bounds_included, false}};
constexpr Interface i_89cc1bb{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::sharpen}};
constexpr Interface i_8a2496d{p_1dfe57d, o_8b3ef1c, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_8a59ee6{p_9baf8ab, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::low_pass}};
constexpr Interface i_8a93a1b{p_096d871, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_8af16e1{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_8b14d1a{p_f849d9f, o_c1f69a5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_8b22179{p_89f5422, o_03027f4, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_8b34289{p_f7c246d, o_8a2045e, Apart::no, {Op::opaque, 0, false, Recipe::gray}};
constexpr Interface i_8b5351d{p_9baf8ab, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::gauss}};
constexpr Interface i_8b722ae{p_7c0bdb0, o_fe150d9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_8c0e0de{p_196dcb5, o_e7ea1b7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_8c59bd4{p_4aa030f, o_d401ff4, Apart::no, {Op::square, 0, false, Recipe::square}};
constexpr Interface i_8cf5c8d{p_fb995a2, o_8c2a6b8, Apart::no, {Op::histogram, 0, false}};
constexpr Interface i_8d1761a{p_86ebd2c, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_8db5181{p_36fe253, o_6fc1c07, Apart::no, {Op::mean_relative_error, 0, false}};
constexpr Interface i_8dff949{p_92aa5f5, o_9754bb4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_8e09b89{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_8e786e9{p_e99d69f, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_8e9af71{p_f565712, o_307daf6, Apart::no, {Op::sqrt, 0, false, Recipe::square_root}};
constexpr Interface i_8eac237{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::gauss}};
constexpr Interface i_8ec159a{p_93f6213, o_ede0883, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_8ecd628{p_31a67e6, o_fe0fca0, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_8ecd87f{p_1847c9f, o_4578bf7, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_8ed2602{p_46fe1cf, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_8f0c39f{p_59f1c72, o_0ca816f, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_8f39040{p_f565712, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_8f5756c{p_46c9852, o_3e6a80c, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_8f93f03{p_6bc5e0e, o_df30d95, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_8fd5fe2{p_5a3c9d2, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_8fef4c9{p_89ca095, o_627340e, Apart::always, {Op::opaque, 0, false, Recipe::remap}};
constexpr Interface i_90340d5{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_90b5a9e{p_253c877, o_fa0fcbb, Apart::no, {Op::min_abs, 0, false}};
constexpr Interface i_91652a1{p_c360c8a, o_e554f35, Apart::no, {Op::mean_stddev, 0, false}};
constexpr Interface i_918e0f3{p_f1cd3e7, o_85df98f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_918ee0e{p_3aaec95, o_3295591, Apart::no, {Op::norm_l1, 0, false}};
constexpr Interface i_91b9ed5{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_cross}};
constexpr Interface i_91bbf21{p_773fafa, o_be5394f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_91fc71a{p_f7c246d, o_967bd3b, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_920a281{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_93236ad{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_up}};
constexpr Interface i_93374c3{p_b35b168, o_fa0fcbb, Apart::no, {Op::norm_l2, 0, false}};
constexpr Interface i_933911c{p_6b0216b, o_45ff262, Apart::with_margin, {Op::opaque, 0, false, Recipe::box}};
constexpr Interface i_933a0c0{p_c72fbc8, o_d401ff4, Apart::no, {Op::clamp_above, 0, false}};
constexpr Interface i_93e1cad{p_a7ea134, o_562a072, Apart::no, {Op::subtract_scalar, 0, false, Recipe::subtract}};
constexpr Interface i_942ecb2{p_bb2f80f, o_307daf6, Apart::no, {Op::replace_above, 0, false, Recipe::threshold_above}};
constexpr Interface i_9448ee2{p_0175e4f, o_d401ff4, Apart::no, {Op::sqrt, 0, false, Recipe::square_root}};
constexpr Interface i_949e006{p_93ce72a, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::threshold_above}};
constexpr Interface i_94bc049{p_101cebc, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_94c8a4e{p_b17afc1, o_34825c1, Apart::no, {Op::dot, 0, false}};
constexpr Interface i_94cb2af{p_b29a33d, o_2aabfba, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_94db768{p_6d2bf8f, o_7ac88f2, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_94decda{p_3205144, o_66745d1, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_94e3015{p_f1cd3e7, o_85df98f, Apart::no, {Op::opaque, 0, false, Recipe::to_jpeg}};
constexpr Interface i_94ede97{p_a5e2ec8, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_950e436{p_1cada3e, o_4f5de88, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_951580c{p_ac5b850, o_82dab5e, Apart::with_margin, {Op::opaque, 0, false, Recipe::high_pass}};
constexpr Interface i_951fa33{p_f565712, o_307daf6, Apart::no, {Op::exp, npp_conventions, false}};
constexpr Interface i_9530bf8{p_31a67e6, o_8be5b9f, Apart::no, {Op::opaque, 0, false, Recipe::from_jpeg}};
constexpr Interface i_95a1418{p_196dcb5, o_41a599a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_95d3880{p_6223dda, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_9665c53{p_dd89f5b, o_b196dd4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_968542d{p_701edf7, o_2c3aee0, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_96ab5da{p_f7c246d, o_4f5de88, Apart::no, {Op::power, 0, false}};
constexpr Interface i_96c6428{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_96c755e{p_a884ff6, o_4f5de88, Apart::no, {Op::exp, npp_conventions, false}};
constexpr Interface i_96fc0ff{p_2c98ce2, o_4f5de88, Apart::no, {Op::clamp_above, 0, false, Recipe::threshold_above}};
constexpr Interface i_972de7e{p_790ff91, o_1bf2ad8, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Interface i_977d68e{p_36fe253, o_6fc1c07, Apart::no, {Op::max_error, 0, false}};
constexpr Interface i_97a92b6{p_abb5b41, o_23ed0db, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_97b8c4a{p_3c9efb4, o_2c340a4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_97d44f1{p_2f9f651, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_98037c1{p_2996df8, o_7ed5b60, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_9886e2c{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_horizontal}};
constexpr Interface i_989365e{p_46c9852, o_f882c51, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_98c0fa5{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_98f0812{p_f849d9f, o_ca4b662, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_98f9a79{p_36fe253, o_6ec060d, Apart::no, {Op::max_error, 0, false}};
constexpr Interface i_99111b3{p_793266c, o_8b5d25f, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_9926765{p_52c8d63, o_6ec060d, Apart::no, {Op::norm_diff_l1, 0, false}};
constexpr Interface i_994227d{p_45c09f0, o_3b146cf, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_996a1a3{p_62313ac, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_996d41b{p_e86f2c4, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::convert}};
constexpr Interface i_9973538{p_df886d0, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_997dd2c{p_9baf8ab, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::laplace}};
constexpr Interface i_99c967b{p_2afbc13, o_004daec, Apart::no, {Op::opaque, 0, false, Recipe::to_709_video}};
constexpr Interface i_99d02e3{p_47dee71, o_0dad1fb, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_99e72cd{p_46fe1cf, o_3d94abc, Apart::no, {Op::divide, 0, true, Recipe::divide}};
constexpr Interface i_99f27f9{p_8737385, o_963699f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_9a5ca73{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::sharpen}};
constexpr Interface i_9a70bab{p_793266c, o_8b5d25f, Apart::no, {Op::maximum, 0, false}};
constexpr Interface i_9a88db1{p_de1cc1d, o_307daf6, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_9ae1d4a{p_1a34dce, o_3d94abc, Apart::no, {Op::divide, 0, true, Recipe::divide}};
constexpr Interface i_9b1ded6{p_ce49e17, o_8eb2f63, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_9b49636{p_6d80083, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_9b80bef{p_3a32d92, o_35c13dd, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_9bd45f2{p_b0d0e44, o_be12e9b, Apart::no, {Op::add_product, 0, false}};
constexpr Interface i_9c09b88{p_966a138, o_b0f2adb, Apart::no, {Op::log, 0, false}};
constexpr Interface i_9c7a7d1{p_beb7f5d, o_58e8420, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_9c7ebd6{p_096d871, o_4f5de88, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_9ce4529{p_95d687b, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_9ceb49d{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_9d4f74f{p_36fe253, o_94d270f, Apart::no, {Op::mean_relative_error, 0, false}};
constexpr Interface i_9d56ad3{p_b29a33d, o_fde8942, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_9d66af3{p_a0a5bbc, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_9d6fe6b{p_1dfe57d, o_8b3ef1c, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_9da501b{p_6b23dfc, o_8eb2f63, Apart::always, {Op::opaque, 0, false, Recipe::resize_square_pixel}};
constexpr Interface i_9e58f69{p_d337e11, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_9f56bbd{p_1a34dce, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_9f6cad3{p_6b0216b, o_db4e402, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_9fd2bf8{p_2836296, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_9fe7c72{p_52ec327, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::swap_channels}};
constexpr Interface i_9ffcadb{p_93f6213, o_ddea476, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_a03e9df{p_f7c246d, o_a0ed0ee, Apart::no, {Op::opaque, 0, false, Recipe::to_709_full}};
constexpr Interface i_a0422bc{p_1ead49c, o_d01b8ed, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_a0ac677{p_d1592f8, o_3626def, Apart::no, {Op::opaque, 0, false, Recipe::from_709_full}};
constexpr Interface i_a123216{p_e3d19b5, o_05e8ef8, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_a16e2a5{p_3340260, o_7a354d3, Apart::no, {Op::histogram, 0, false}};
constexpr Interface i_a17302a{p_2796df6, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_a1a3a78{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_a1d4741{p_9109423, o_d8a584d, Apart::no, {Op::mean_stddev, 1, false}};
constexpr Interface i_a1e5277{p_46fe1cf, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_a2ec20a{p_955ec66, o_9af372a, Apart::no, {Op::add, 0, false, Recipe::add}};
constexpr Interface i_a33726c{p_2a0c9b9, o_56173b0, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_a3c226d{p_f7c246d, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_a3c9655{p_1508aba, o_f882c51, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_a3df2f9{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_a3f4365{p_f849d9f, o_bcbfef9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_a4114ae{p_2796df6, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_a479e1e{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_a49750f{p_b3471e8, o_88d2cf6, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_a49c08d{p_ac5b850, o_f3f6c28, Apart::with_margin, {Op::opaque, 0, false, Recipe::low_pass}};
constexpr Interface i_a54abc5{p_517e178, o_6ec060d, Apart::no, {Op::dot, 0, false}};
constexpr Interface i_a5c405d{p_3a44d69, o_14d5335, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_a650a65{p_4ae2a98, o_a9318a8, Apart::no, {Op::subtract, 0, true, Recipe::subtract}};
constexpr Interface i_a666eab{p_1a34dce, o_3d94abc, Apart::no, {Op::add, 0, false, Recipe::add}};
constexpr Interface i_a6a58fe{p_45f12af, o_1190365, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_a6bc79a{p_196dcb5, o_1cead89, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_a701c76{p_8b0e427, o_24e6e48, Apart::no, {Op::opaque, 0, false, Recipe::from_jpeg}};
constexpr Interface i_a710ce2{p_487a7c5, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_a72b921{p_b4bb5f1, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_a74c564{p_6bc5e0e, o_fb0d949, Apart::no, {Op::opaque, 0, false, Recipe::normalized_correlation}};
constexpr Interface i_a77744e{p_8c758ed, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_a7b10aa{p_23707a7, o_8eb2f63, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_a7cf135{p_196dcb5, o_df30d95, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_a837f99{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_vertical}};
constexpr Interface i_a881039{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_a883b98{p_79c4d78, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_a89bda9{p_922207a, o_06dead3, Apart::no, {Op::norm_l1, 0, false}};
constexpr Interface i_a8b2e79{p_e66a63b, o_929bc7a, Apart::no, {Op::dot, 0, false}};
constexpr Interface i_a945c12{p_372b13a, o_11bd944, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_a9567a1{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_a957f99{p_1a34dce, o_3d94abc, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_a9a7f34{p_6bc5e0e, o_e7ea1b7, Apart::no, {Op::opaque, 0, false, Recipe::normalized_distance}};
constexpr Interface i_aa58110{p_be085eb, o_6c1d55d, Apart::no, {Op::norm_diff_l2, 0, false}};
constexpr Interface i_aa5cb45{p_f849d9f, o_41a599a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_aa760d7{p_89ca095, o_c3ce0d4, Apart::always, {Op::opaque, 0, false, Recipe::remap}};
constexpr Interface i_aad0a43{p_b29a33d, o_8b3ef1c, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_aadadea{p_41c6b5d, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_aaea346{p_d95c0d3, o_d401ff4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_aaf07a4{p_a1afeba, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ab10aee{p_2a0a1d3, o_6db43f5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ab17964{p_2afbc13, o_abb5d22, Apart::no, {Op::opaque, 0, false, Recipe::to_709_video}};
constexpr Interface i_ab48398{p_e52bde8, o_6ec060d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ab815bd{p_3bdb743, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_aba1bb2{p_86ebd2c, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_aba20ae{p_e66e1ec, o_9646541, Apart::no, {Op::min_value, 0, false}};
constexpr Interface i_abf3961{p_08ef198, o_12b4b0c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_abf8ebc{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_ac2b3d9{p_701edf7, o_c126ae2, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_acc9059{p_1dceaae, o_1d6ba72, Apart::no, {Op::max_index, 0, false}};
constexpr Interface i_ad64594{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_horizontal}};
constexpr Interface i_adac653{p_9e25be1, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_adcbeda{p_1508aba, o_3e6a80c, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_ade462f{p_86ebd2c, o_a9318a8, Apart::no, {Op::subtract, 0, true, Recipe::subtract}};
constexpr Interface i_ae658e6{p_89f5422, o_ddea476, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_ae86e51{p_aa5d87a, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_ae9109b{p_a7ea134, o_562a072, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_ae95a1a{p_f7c246d, o_4f5de88, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_aeb1ab2{p_e36f8a3, o_a962508, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_af59780{p_f7c246d, o_ff244eb, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_af9cdb8{p_2f25e51, o_ce7aa6c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_afc2c7f{p_7839997, o_24e6e48, Apart::no, {Op::opaque, 0, false, Recipe::from_709_video}};
constexpr Interface i_afce61c{p_28e71d3, o_ce4f58f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b0574ee{p_4ae2a98, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_b057df4{p_1a34dce, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_b05cbab{p_6531dcf, o_612c57a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b0aa27d{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_b0b3a95{p_b0d0e44, o_9af372a, Apart::no, {Op::multiply, 0, false}};
constexpr Interface i_b0e1fce{p_757b855, o_4578bf7, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_b10464f{p_ac5b850, o_f3f6c28, Apart::with_margin, {Op::opaque, 0, false, Recipe::high_pass}};
constexpr Interface i_b1244e8{p_b83fef3, o_bd09d57, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b128d34{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_b129a9f{p_670c1e8, o_307daf6, Apart::no, {Op::clamp_below, 0, false, Recipe::threshold_below}};
constexpr Interface i_b13ede1{p_156ac17, o_a9318a8, Apart::no, {Op::opaque, 0, false, Recipe::add_weighted}};
constexpr Interface i_b18c0ce{p_a9e80cb, o_929bc7a, Apart::no, {Op::mean_relative_error, 0, false}};
constexpr Interface i_b194529{p_9ba0dc8, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_b19d1f3{p_ffea506, o_96afb7a, Apart::no, {Op::opaque, 0, false, Recipe::from_nv21}};
constexpr Interface i_b1a953e{p_99dd034, o_d9633a3, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_b1d76ab{p_9ba0dc8, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_b1ebdc2{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_down}};
constexpr Interface i_b20e4e4{p_2836296, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_b22ab48{p_73825e4, o_989f783, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b22b075{p_f7c246d, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::convert}};
constexpr Interface i_b28077e{p_e99d69f, o_e256dc9, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_b2a221a{p_0e38e19, o_34825c1, Apart::no, {Op::norm_diff_inf, 0, false}};
constexpr Interface i_b2aff09{p_4aa030f, o_d401ff4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b386127{p_81df427, o_34825c1, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b38dd7b{p_a413019, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b3bc207{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_b3dfb78{p_90afb1c, o_56f3198, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_b3ff167{p_d992510, o_307daf6, Apart::no, {Op::clamp_above, 0, false, Recipe::threshold_above}};
constexpr Interface i_b452560{p_f7c246d, o_66e1eaf, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_b457ac6{p_6223dda, o_31a1952, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b45fe22{p_1dfe57d, o_d294674, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_b48c228{p_8c825b2, o_35c13dd, Apart::always, {Op::opaque, 0, false, Recipe::resize_square_pixel}};
constexpr Interface i_b4a4389{p_18c4213, o_9f0a771, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b4d5161{p_196dcb5, o_fb0d949, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b519ac5{p_4865159, o_b0f2adb, Apart::no, {Op::replace_above, 0, false}};
constexpr Interface i_b53069b{p_2a0c9b9, o_c977e56, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_b5326a0{p_542f247, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_b59207a{p_f9c8240, o_e9e143e, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b5e6695{p_2d8b965, o_8b5d25f, Apart::no, {Op::subtract, 0, true, Recipe::subtract}};
constexpr Interface i_b652a26{p_05a55e5, o_4f5de88, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_b6820e8{p_7295218, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b69bb13{p_542f247, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::threshold_above}};
constexpr Interface i_b6c5c3b{p_7888330, o_97f48c8, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b6d8215{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b6edc46{p_abb5b41, o_1e7ab4a, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_b707eb5{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_b72e9b8{p_8d3e811, o_929bc7a, Apart::no, {Op::norm_diff_l1, 0, false}};
constexpr Interface i_b73068a{p_793266c, o_8b5d25f, Apart::no, {Op::multiply, 0, false, Recipe::multiply}};
constexpr Interface i_b759ef1{p_cc19188, o_efcdcf9, Apart::always, {Op::opaque, 0, false, Recipe::resize}};
constexpr Interface i_b78a13e{p_08c76a2, o_b0f2adb, Apart::no, {Op::clamp_below, 0, false}};
constexpr Interface i_b78a1ac{p_2796df6, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_b78be2d{p_de1cc1d, o_153e0a3, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b7ca5cf{p_790ff91, o_1bf2ad8, Apart::no, {Op::add_scalar, 0, false, Recipe::add}};
constexpr Interface i_b7d5ae9{p_793266c, o_8b5d25f, Apart::no, {Op::subtract, 0, true, Recipe::subtract}};
constexpr Interface i_b83068a{p_62baecd, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::threshold_outside}};
constexpr Interface i_b846663{p_3aaec95, o_6f46ea0, Apart::no, {Op::norm_l1, 0, false}};
constexpr Interface i_b85e816{p_bb78627, o_de012e5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_b87f03f{p_93f6213, o_03027f4, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_b8a3132{p_b29a33d, o_2aabfba, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_b8eb601{p_1dfe57d, o_376696e, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_b959cc5{p_3902990, o_4f5de88, Apart::no, {Op::replace_above, 0, false, Recipe::threshold_above}};
constexpr Interface i_b95c697{p_5b03102, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_b96f8b7{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::high_pass}};
constexpr Interface i_ba4deb2{p_df4fdb4, o_da092e0, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_bac2971{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_bacf0a6{p_9baf8ab, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::low_pass}};
constexpr Interface i_bb277a8{p_fc80792, o_cecd94a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_bb85ebf{p_955ec66, o_9af372a, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_bb8660b{p_f565712, o_307daf6, Apart::no, {Op::log, 0, false}};
constexpr Interface i_bb97ee7{p_46f9d27, o_929bc7a, Apart::no, {Op::dot, 0, false}};
constexpr Interface i_bbe8381{p_5a3c9d2, o_53ff283, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_bbf063a{p_62313ac, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_bc0bb6a{p_7c0bdb0, o_df30d95, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_bc73cd4{p_8d3e811, o_929bc7a, Apart::no, {Op::norm_diff_inf, 0, false}};
constexpr Interface i_bc75385{p_a06517b, o_19a1220, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_bcd37d2{p_1a34dce, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_bce60f5{p_46fe1cf, o_3d94abc, Apart::no, {Op::subtract, 0, true, Recipe::subtract}};
constexpr Interface i_bd2de8e{p_d431898, o_2ea676d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_bd3d1ff{p_a0996f9, o_23ed0db, Apart::no, {Op::opaque, 0, false, Recipe::from_jpeg}};
constexpr Interface i_bd55478{p_41c6b5d, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_bd6b883{p_7dc13fb, o_9ce442a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_bd721fa{p_c295367, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_bda48d2{p_2f1217c, o_e026460, Apart::no, {Op::opaque, 0, false, Recipe::replicated_border}};
constexpr Interface i_be23f20{p_370afac, o_a37cc1c, Apart::no, {Op::min_index, 0, false}};
constexpr Interface i_be800a9{p_2a0c9b9, o_56f3198, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_bebfd4a{p_c8be99e, o_ce36d40, Apart::no, {Op::min_max, 0, false}};
constexpr Interface i_bed51b7{p_a7ea134, o_562a072, Apart::no, {Op::add_scalar, 0, false, Recipe::add}};
constexpr Interface i_bf120a3{p_90afb1c, o_56f3198, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_bf732e4{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_up}};
constexpr Interface i_bf90696{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_bfa3117{p_0e38e19, o_34825c1, Apart::no, {Op::norm_diff_l1, 0, false}};
constexpr Interface i_bfae287{p_773fafa, o_c1f69a5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_bfec13b{p_790ff91, o_1bf2ad8, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_c03a13f{p_2b6cd7b, o_d8a584d, Apart::no, {Op::max_abs_index, 0, false}};
constexpr Interface i_c103605{p_86ebd2c, o_7ed5b60, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c103b16{p_4aa030f, o_d401ff4, Apart::no, {Op::exp, npp_conventions, false}};
constexpr Interface i_c15bb78{p_4507ac7, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c21dfc2{p_de1cc1d, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_c236c03{p_e3a1d99, o_e8eaf7c, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c256d47{p_966a138, o_b0f2adb, Apart::no, {Op::exp, npp_conventions, false}};
constexpr Interface i_c2be8de{p_4ae2a98, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_c345c70{p_2796df6, o_e9e143e, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c36b509{p_f7c246d, o_a0ed0ee, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_c36e49f{p_e86f2c4, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::convert}};
constexpr Interface i_c384632{p_4aa030f, o_d401ff4, Apart::no, {Op::convert, 0, false}};
constexpr Interface i_c3941ba{p_f7c246d, o_4f5de88, Apart::no, {Op::square, 0, false, Recipe::square}};
constexpr Interface i_c39507b{p_f7c246d, o_e1306ce, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_c39dec0{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_c3acc22{p_46c9852, o_b18a00d, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_c454114{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c4f9836{p_99dd034, o_ce869a2, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_c503f76{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_c50a5ce{p_d9c4fb7, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c5523f5{p_c01ab55, o_2ea676d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c55a014{p_455fae6, o_1a329fe, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c569df6{p_f1cd3e7, o_85df98f, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_c56e6bc{p_9baf8ab, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::laplace}};
constexpr Interface i_c58a65f{p_e3d19b5, o_ab78aa9, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_c5a0f49{p_644c688, o_fa0fcbb, Apart::no, {Op::zero_crossings, 0, false}};
constexpr Interface i_c5ae8e1{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_c5ce790{p_790ff91, o_1bf2ad8, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c5d7a99{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::convert}};
constexpr Interface i_c5f6bbe{p_6022bed, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c60db9c{p_a47fdd1, o_98d1dec, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c68935f{p_c8be99e, o_0379743, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c6e54a9{p_3ef742c, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::threshold_outside}};
constexpr Interface i_c6ef975{p_f1cd3e7, o_28a4538, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_c703eec{p_1a34dce, o_26601ed, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c719f27{p_e3a1d99, o_031ed53, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c721832{p_89f5422, o_03027f4, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_c72ecff{p_45f12af, o_1190365, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_c75d889{p_36fe253, o_6ec060d, Apart::no, {Op::mean_relative_error, 0, false}};
constexpr Interface i_c7607fb{p_a9e80cb, o_929bc7a, Apart::no, {Op::mean_error, 0, false}};
constexpr Interface i_c780e85{p_487a7c5, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_c7945ab{p_fae974f, o_ed11f4b, Apart::no, {Op::divide_scalar, 0, false, Recipe::divide}};
constexpr Interface i_c7b237a{p_0b43607, o_d3c3fc7, Apart::no, {Op::fill, 0, false}};
constexpr Interface i_c7c8811{p_773fafa, o_e7ea1b7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c8260f5{p_86ebd2c, o_a9318a8, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_c82bcab{p_ac5b850, o_d86fdd4, Apart::with_margin, {Op::opaque, 0, false, Recipe::high_pass}};
constexpr Interface i_c83826d{p_2a98163, o_582d121, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_c84947e{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_c8656bc{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_c8a9092{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_down}};
constexpr Interface i_c8aac98{p_2766505, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_c8c28d3{p_5c18410, o_11ec6d5, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_c8e51fc{p_46fe1cf, o_3d94abc, Apart::no, {Op::add, 0, false, Recipe::add}};
constexpr Interface i_c947983{p_693977b, o_b029741, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_c98dc86{p_2a0c9b9, o_9b21bcb, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_c9937e9{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_c9d45b7{p_36fe253, o_94d270f, Apart::no, {Op::max_relative_error, 0, false}};
constexpr Interface i_ca75052{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_vertical}};
constexpr Interface i_ca92262{p_2d8b965, o_8b5d25f, Apart::no, {Op::add, 0, false, Recipe::add}};
constexpr Interface i_cabf0db{p_199e057, o_562a072, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Interface i_cafeb16{p_1508aba, o_f882c51, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_cb1ee44{p_f565712, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_cb55cf4{p_3902990, o_4f5de88, Apart::no, {Op::replace_below, 0, false, Recipe::threshold_below}};
constexpr Interface i_cb68afa{p_e2db83f, o_a67e6cf, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cb8ac52{p_360ec95, o_a962508, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_cbb85f2{p_2afbc13, o_004daec, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_cbb89a0{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_cbe195f{p_955ec66, o_be12e9b, Apart::no, {Op::add_product, 0, false}};
constexpr Interface i_cbfc3e5{p_08ef198, o_ea96398, Apart::no, {Op::max_index, 0, false}};
constexpr Interface i_cc9da98{p_4facd36, o_e7ee652, Apart::no, {Op::norm_l2, 0, false}};
constexpr Interface i_ccf376f{p_3205144, o_3e6a80c, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_cd1bb11{p_751043f, o_c88d895, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cd1e435{p_b2e2236, o_f882c51, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cd25bd6{p_3fd13fd, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cd72989{p_f672b3a, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cdb9cc3{p_a0996f9, o_e9a37c3, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cde7f58{p_90afb1c, o_9b21bcb, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_cdfb422{p_5a3c9d2, o_93bddbe, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_ce1396e{p_1508aba, o_3e6a80c, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_ce3eec1{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_ce9d5bc{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_ced9fd0{p_ef8235e, o_562a072, Apart::no, {Op::scalar_subtract, 0, false, Recipe::subtract_from}};
constexpr Interface i_cf1bbe8{p_ffea506, o_63074b1, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_cf67932{p_61357e3, o_24e6e48, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cf73be4{p_abf578e, o_fa0fcbb, Apart::no, {Op::mean, 0, false}};
constexpr Interface i_cf75c2d{p_c04dae5, o_6ec060d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cf96d8c{p_3a32d92, o_35c13dd, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_cfb7785{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::scharr_horizontal}};
constexpr Interface i_cfc8e1a{p_773fafa, o_df30d95, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_cff6951{p_c01ab55, o_3b146cf, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d034564{p_a76c223, o_1190365, Apart::no, {Op::add_scalar, 0, false, Recipe::add}};
constexpr Interface i_d044046{p_789e26d, o_eb58b26, Apart::no, {Op::add_product, 0, false}};
constexpr Interface i_d0bff78{p_bb198e3, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d0d8bcc{p_2f1217c, o_e026460, Apart::no, {Op::opaque, 0, false, Recipe::wrapped_border}};
constexpr Interface i_d0ddc4a{p_773fafa, o_a4fd90f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d12e60a{p_2afbc13, o_f96272a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d175da0{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_d18ee46{p_4ae2a98, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_d1bb63b{p_87fa795, o_e9e143e, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d1df587{p_718a360, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_d1f3377{p_3a44d69, o_bb74517, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d2405d8{p_a0996f9, o_23ed0db, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d24ea53{p_196dcb5, o_fe150d9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d2851b8{p_45f12af, o_1190365, Apart::no, {Op::scalar_subtract, 0, false, Recipe::subtract_from}};
constexpr Interface i_d299dc8{p_1508aba, o_b18a00d, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_d2a1da7{p_93f6213, o_5746280, Apart::always, {Op::opaque, 0, false}};
constexpr Interface i_d2b26b9{p_124729a, o_8ee5bfb, Apart::no, {Op::opaque, 0, false, Recipe::duplicate}};
constexpr Interface i_d321c6c{p_2c98ce2, o_4f5de88, Apart::no, {Op::clamp_below, 0, false, Recipe::threshold_below}};
constexpr Interface i_d32b6d1{p_6531dcf, o_0aaeb22, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d3541f5{p_46fe1cf, o_3d94abc, Apart::no, {Op::multiply, 0, false}};
constexpr Interface i_d37e403{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_d4248dc{p_85c236c, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::swap_channels}};
constexpr Interface i_d436999{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_d43cf9a{p_e8e0b62, o_c0e0d5b, Apart::no, {Op::min_max_index, 0, false}};
constexpr Interface i_d4a15c0{p_4a77907, o_12b0bb0, Apart::always, {Op::opaque, 0, false, Recipe::remap}};
constexpr Interface i_d4bd59d{p_955ec66, o_9af372a, Apart::no, {Op::divide, 0, true, Recipe::divide}};
constexpr Interface i_d4e1752{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_d501881{p_9c5b3b2, o_604e69d, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_d560bfb{p_de1cc1d, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::distance}};
constexpr Interface i_d5723ae{p_32dff32, o_a70d843, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d578a82{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_d5b8581{p_2f1217c, o_49e0157, Apart::no, {Op::opaque, 0, false, Recipe::wrapped_border}};
constexpr Interface i_d5ffc66{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_d6319b5{p_0175e4f, o_d401ff4, Apart::no, {Op::exp, npp_conventions, false}};
constexpr Interface i_d656bdb{p_6b0216b, o_844f028, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_d6e36bc{p_40880ac, o_d401ff4, Apart::no, {Op::replace_above, 0, false}};
constexpr Interface i_d6fc900{p_c2c433e, o_153e0a3, Apart::always, {Op::opaque, 0, false, Recipe::mirror}};
constexpr Interface i_d715926{p_773fafa, o_fe150d9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d784ace{p_1508aba, o_3e6a80c, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_d79ae48{p_cc19188, o_33358b5, Apart::always, {Op::opaque, 0, false, Recipe::resize}};
constexpr Interface i_d7b4a5a{p_0a6d858, o_63074b1, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d7bf65b{p_36fe253, o_6ec060d, Apart::no, {Op::max_relative_error, 0, false}};
constexpr Interface i_d7ff41b{p_4639e48, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_d83c165{p_05f0652, o_3d94abc, Apart::no, {Op::opaque, 0, false, Recipe::compare}};
constexpr Interface i_d86e07b{p_41c6b5d, o_b613e93, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_d87e9dd{p_86ebd2c, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_d8bbaea{p_6bc5e0e, o_41a599a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d91ce4b{p_36fe253, o_94d270f, Apart::no, {Op::mean_error, 0, false}};
constexpr Interface i_d93b46a{p_06fa3e3, o_ed11f4b, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d94d326{p_52c8d63, o_6ec060d, Apart::no, {Op::norm_diff_inf, 0, false}};
constexpr Interface i_d971154{p_ef8235e, o_562a072, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Interface i_d98153e{p_793266c, o_8b5d25f, Apart::no, {Op::minimum, 0, false}};
constexpr Interface i_d9b3c40{p_f849d9f, o_fb0d949, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_d9cd0f8{p_922207a, o_06dead3, Apart::no, {Op::norm_l2, 0, false}};
constexpr Interface i_d9f237a{p_1851006, o_0679626, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_db1a74b{p_7c0bdb0, o_bcbfef9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_db21648{p_f7c246d, o_e1306ce, Apart::no, {Op::opaque, 0, false, Recipe::to_709_full}};
constexpr Interface i_db3fe32{p_beb7f5d, o_f8dc1b2, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_db66305{p_718a360, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_db71563{p_61357e3, o_3626def, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_db894e9{p_50eb708, o_67b2c88, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_dba00c2{p_d1592f8, o_3626def, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_dbb846a{p_1dfe57d, o_376696e, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_dbec04e{p_89f5422, o_5746280, Apart::always, {Op::opaque, 0, false, Recipe::warp}};
constexpr Interface i_dc94908{p_9c5b3b2, o_604e69d, Apart::no, {Op::opaque, 0, false, Recipe::from_709_full}};
constexpr Interface i_dca91b4{p_32dff32, o_fa4ffd6, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_dcb294d{p_790ff91, o_1bf2ad8, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_dcd0f48{p_46fe1cf, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_dcd1fb1{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_dce2556{p_751043f, o_039d349, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_dd29f09{p_1dfe57d, o_d294674, Apart::with_margin, {Op::opaque, 0, false, Recipe::dilate}};
constexpr Interface i_dd2e7eb{p_70aab89, o_0ca816f, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_dd61f04{p_6bc5e0e, o_fe150d9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_dd9e38a{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_dda416a{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::shift_left}};
constexpr Interface i_ddfd1ac{p_6bc5e0e, o_bcbfef9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_de22a3c{p_ef8235e, o_562a072, Apart::no, {Op::subtract_scalar, 0, false, Recipe::subtract}};
constexpr Interface i_de39ca5{p_2796df6, o_e9e143e, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_de6660c{p_737b8e7, o_a20cac7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_de6df5d{p_f7c246d, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_de91a9c{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_dee2a15{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_horizontal}};
constexpr Interface i_dee817e{p_0175e4f, o_d401ff4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_def450a{p_c83176a, o_8a02dd5, Apart::no, {Op::opaque, 0, false, Recipe::swap_channels}};
constexpr Interface i_df0c674{p_53de2af, o_d7fbc8e, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_df238e2{p_957f7e0, o_4ef28ab, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_df2d011{p_1eab6c8, o_5cd91f5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_df55e55{p_14a036d, o_88d2cf6, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_df6324f{p_2789e8a, o_6ec060d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_df66ac8{p_4edec88, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_df89a9f{p_1a34dce, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_df95aaa{p_2836296, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::threshold_above}};
constexpr Interface i_dff4d3e{p_52c8d63, o_6ec060d, Apart::no, {Op::norm_diff_l2, 0, false}};
constexpr Interface i_e000fa9{p_a6e66db, o_3ad9d62, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e003c78{p_75ca991, o_e96cd3d, Apart::always, {Op::opaque, 0, false, Recipe::resize}};
constexpr Interface i_e016aae{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e0305a3{p_86ebd2c, o_a9318a8, Apart::no, {Op::minimum, 0, false}};
constexpr Interface i_e053727{p_f7c246d, o_c1e4e7b, Apart::no, {Op::opaque, 0, false, Recipe::gray}};
constexpr Interface i_e05916e{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::scharr_horizontal}};
constexpr Interface i_e0656d8{p_f7c246d, o_14d5335, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_e0b2ea6{p_617b87b, o_5883dd7, Apart::no, {Op::opaque, 0, false, Recipe::swap_channels}};
constexpr Interface i_e0d781f{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_e15aff1{p_2d8b965, o_8b5d25f, Apart::no, {Op::divide, 0, true, Recipe::divide}};
constexpr Interface i_e1a4143{p_955ec66, o_9af372a, Apart::no, {Op::subtract, 0, true, Recipe::subtract}};
constexpr Interface i_e1d7fea{p_98e11e1, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false, Recipe::prewitt_vertical}};
constexpr Interface i_e2212ba{p_d431898, o_3b146cf, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e279971{p_ce79a8b, o_4f5de88, Apart::no, {Op::clamp_below, 0, false, Recipe::threshold_below}};
constexpr Interface i_e2a11ef{p_90afb1c, o_56173b0, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_e2a77a0{p_773fafa, o_ca4b662, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e2db3dc{p_e3d19b5, o_2761398, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_e33312f{p_46fe1cf, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_e3687f5{p_8472d2a, o_fa0fcbb, Apart::no, {Op::sum, 0, false}};
constexpr Interface i_e37a9d6{p_de1cc1d, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_e4038da{p_e3d19b5, o_9b94b8d, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_e454565{p_fdaac6c, o_fa0fcbb, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e460f3c{p_1a34dce, o_3d94abc, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_e46e855{p_9d122b2, o_1e7ab4a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e474c39{p_4ae2a98, o_a9318a8, Apart::no, {Op::add, 0, false, Recipe::add}};
constexpr Interface i_e48d8b1{p_286eb2c, o_176eb17, Apart::no, {Op::opaque, 0, false, Recipe::set}};
constexpr Interface i_e4c080f{p_08ef198, o_a37cc1c, Apart::no, {Op::max_index, 0, false}};
constexpr Interface i_e4c13d3{p_90afb1c, o_c977e56, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_row}};
constexpr Interface i_e4c250d{p_793266c, o_8b5d25f, Apart::no, {Op::divide, 0, true, Recipe::divide}};
constexpr Interface i_e51df5c{p_3391b78, o_6de1547, Apart::always, {Op::opaque, 0, false, Recipe::mirror}};
constexpr Interface i_e5b3b4d{p_bd4479d, o_2a5c153, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_e61aa2f{p_95d687b, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_e63b785{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::from_ycbcr}};
constexpr Interface i_e64de84{p_a76c223, o_1190365, Apart::no, {Op::multiply_scalar, 0, false}};
constexpr Interface i_e6569d7{p_f7c246d, o_4f5de88, Apart::no, {Op::abs, 0, false, Recipe::distance}};
constexpr Interface i_e6897ae{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_e68c29d{p_2f1217c, o_2f52a24, Apart::no, {Op::opaque, 0, false, Recipe::wrapped_border}};
constexpr Interface i_e690d58{p_fd4d01e, o_a67e6cf, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_e6f659d{p_793266c, o_8b5d25f, Apart::no, {Op::add, 0, false, Recipe::add}};
constexpr Interface i_e72902a{p_6bc5e0e, o_fb0d949, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e81d852{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::high_pass}};
constexpr Interface i_e81f569{p_f8e4a47, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e85d82b{p_98e11e1, o_2c3aee0, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_down}};
constexpr Interface i_e85f050{p_4ae2a98, o_a9318a8, Apart::no, {Op::divide, 0, true}};
constexpr Interface i_e88585f{p_3aaec95, o_6f46ea0, Apart::no, {Op::norm_inf, 0, false}};
constexpr Interface i_e892457{p_5be5cf2, o_35c13dd, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_e8a4a6f{p_ce6a57c, o_ba9d831, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e8acac2{p_46fe1cf, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_e8bd062{p_b37c04a, o_c0b82fc, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e8dc810{p_e36f8a3, o_f2f2e7f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e8f8065{p_a6e8842, o_f96272a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e91fc1c{p_bc81db4, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_e92a7dc{p_955ec66, o_9af372a, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_e94d1c0{p_5435c43, o_725318c, Apart::always, {Op::opaque, 0, false, Recipe::transpose}};
constexpr Interface i_e9c88bb{p_f7c246d, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_e9dfb8b{p_e3a1d99, o_578f1cb, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ea18c73{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_ea26765{p_2afbc13, o_004daec, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_ea2cf56{p_922207a, o_06dead3, Apart::no, {Op::norm_inf, 0, false}};
constexpr Interface i_ea34aba{p_46fe1cf, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_ea4e8ec{p_c3e8f84, o_3466551, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ea76403{p_ef8235e, o_562a072, Apart::no, {Op::divide_scalar, 0, false, Recipe::divide}};
constexpr Interface i_eaa3e9c{p_0f62898, o_610a75b, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_eabcc97{p_9b4ad4d, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ead23be{p_de1cc1d, o_153e0a3, Apart::no, {Op::opaque, 0, false, Recipe::square}};
constexpr Interface i_eaea6f9{p_f7c246d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_eaeab63{p_79c4d78, o_4f5de88, Apart::no, {Op::opaque, 0, false, Recipe::scale}};
constexpr Interface i_eb22f23{p_31a67e6, o_8be5b9f, Apart::no, {Op::opaque, 0, false, Recipe::from_709_video}};
constexpr Interface i_eb38b71{p_4ae2a98, o_a9318a8, Apart::no, {Op::multiply, 0, false}};
constexpr Interface i_ebe44f3{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_ebfebe8{p_f7c246d, o_7ed5b60, Apart::no, {Op::opaque, 0, false, Recipe::square_root}};
constexpr Interface i_ebff319{p_f7c246d, o_bb74517, Apart::with_margin, {Op::opaque, 0, false, Recipe::erode}};
constexpr Interface i_ec04506{p_ac5b850, o_82dab5e, Apart::with_margin, {Op::opaque, 0, false, Recipe::laplace}};
constexpr Interface i_ec23bc0{p_f5a69fd, o_ae34f16, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ec5e783{p_955ec66, o_9af372a, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_ec6bfd6{p_faf1431, o_1bf2ad8, Apart::no, {Op::divide_scalar, 0, false}};
constexpr Interface i_ed36814{p_4aa030f, o_d401ff4, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_ed7485e{p_8c0d0dc, o_6de1547, Apart::no, {Op::opaque, 0, false, Recipe::twist}};
constexpr Interface i_ed9d606{p_87fa795, o_ba9d831, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_ee1a40b{p_e2db83f, o_a67e6cf, Apart::no, {Op::opaque, 0, false, Recipe::from_jpeg}};
constexpr Interface i_ee3cc4e{p_46c9852, o_66745d1, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_eec5fee{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::roberts_down}};
constexpr Interface i_eeea73c{p_98e11e1, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::sharpen}};
constexpr Interface i_ef02be9{p_bf2fabe, o_4f32237, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ef0b4e2{p_50eb708, o_0fc50b6, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ef2a791{p_a47fdd1, o_a4511c1, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ef33957{p_b29a33d, o_376696e, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_ef93f24{p_e394677, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_efca15a{p_757b855, o_4578bf7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f03ec01{p_86ebd2c, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_f0cecfd{p_e2db83f, o_a67e6cf, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_f117f2c{p_98e11e1, o_ea3af88, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_f13cecf{p_f849d9f, o_4c1ab04, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f14b7f0{p_b822055, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f1506b8{p_de1cc1d, o_307daf6, Apart::no, {Op::sqrt, 0, false, Recipe::square_root}};
constexpr Interface i_f15f196{p_2afbc13, o_b3dee66, Apart::no, {Op::opaque, 0, false, Recipe::to_ycbcr}};
constexpr Interface i_f164309{p_5d5236a, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f1fdf5e{p_790ff91, o_1bf2ad8, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_f244c36{p_23707a7, o_8eb2f63, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_f2564d7{p_7839997, o_b1b76d4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f2787f1{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::subtract}};
constexpr Interface i_f282db2{p_8737385, o_22e755a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f2d7c86{p_f849d9f, o_df30d95, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f2ed9dc{p_a884ff6, o_4f5de88, Apart::no, {Op::sqrt, 0, false, Recipe::square_root}};
constexpr Interface i_f388457{p_7e83ed0, o_ede0883, Apart::always, {Op::opaque, 0, false, Recipe::rotate}};
constexpr Interface i_f3d5e8a{p_e3d19b5, o_623ca44, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve_column}};
constexpr Interface i_f3f7962{p_df7996b, o_f9a9645, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f400479{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f401906{p_370afac, o_ea96398, Apart::no, {Op::min_index, 0, false}};
constexpr Interface i_f43a190{p_6f3928d, o_5dab8d1, Apart::no, {Op::min_max_index, 0, false}};
constexpr Interface i_f451fee{p_d1592f8, o_812ff70, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f4ccb29{p_cb03955, o_307daf6, Apart::no, {Op::replace_outside, 0, false, Recipe::threshold_outside}};
constexpr Interface i_f5158de{p_1a34dce, o_3d94abc, Apart::no, {Op::multiply, 0, false, Recipe::multiply}};
constexpr Interface i_f51ef61{p_6bc5e0e, o_a4fd90f, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f522fe6{p_3dfb09d, o_8a2045e, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f5231de{p_97a09ce, o_e663842, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_f5799fc{p_8a194b5, o_8a2045e, Apart::no, {Op::opaque, 0, false, Recipe::gray}};
constexpr Interface i_f5c68eb{p_31a67e6, o_8be5b9f, Apart::no, {Op::opaque, 0, false, Recipe::from_yuv}};
constexpr Interface i_f61f77d{p_a47fdd1, o_f42662d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f6279c6{p_9baf8ab, o_b613e93, Apart::with_margin, {Op::opaque, 0, false, Recipe::high_pass}};
constexpr Interface i_f635ddb{p_7e83ed0, o_5746280, Apart::always, {Op::opaque, 0, false, Recipe::rotate}};
constexpr Interface i_f6402fe{p_f7c246d, o_4f5de88, Apart::no, {Op::convert, 0, false, Recipe::convert}};
constexpr Interface i_f655320{p_790ff91, o_1bf2ad8, Apart::no, {Op::subtract_scalar, 0, false, Recipe::subtract}};
constexpr Interface i_f66a49b{p_06fa3e3, o_ed11f4b, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_f682f49{p_693977b, o_9a1edec, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_f68f708{p_6d2bf8f, o_45ff262, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_f6b1dbf{p_f7c246d, o_4f5de88, Apart::no, {Op::copy, 0, false, Recipe::copy}};
constexpr Interface i_f6f48fc{p_f8e43ff, o_8775e19, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f72ba73{p_0e38e19, o_3b146cf, Apart::no, {Op::norm_diff_inf, 0, false}};
constexpr Interface i_f751404{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_f77bf48{p_ebd8e00, o_c126ae2, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_f7d2b15{p_86ebd2c, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_f7e9f85{p_70cf86e, o_e59bfac, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f7ff6ab{p_f7c246d, o_4f5de88, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_f8094df{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_vertical}};
constexpr Interface i_f8add56{p_46fe1cf, o_2c340a4, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f8b7c86{p_32dff32, o_9c7ce27, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f8c5d46{p_45f12af, o_1190365, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_f8e7fd4{p_a0996f9, o_1e7ab4a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f9301f6{p_708837d, o_a1c3a78, Apart::no, {Op::opaque, 0, false, Recipe::bit_and}};
constexpr Interface i_f935258{p_a7ea134, o_562a072, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Interface i_f96f444{p_2f9f651, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_f9a717a{p_f7c246d, o_f0878dc, Apart::with_margin, {Op::opaque, 0, false, Recipe::sharpen}};
constexpr Interface i_f9aa52c{p_bb78627, o_c10f263, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f9d4cda{p_8be636e, o_15226bd, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_f9fca4f{p_831d481, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fa23bc0{p_bf2f580, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fa484ad{p_a76c223, o_1190365, Apart::no, {Op::scalar_subtract, 0, false, Recipe::subtract_from}};
constexpr Interface i_fa63906{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false, Recipe::sobel_cross}};
constexpr Interface i_fa85372{p_f7c246d, o_4cbcbfa, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_faca5e0{p_3205144, o_ea70645, Apart::with_margin, {Op::opaque, 0, false, Recipe::convolve}};
constexpr Interface i_fb68230{p_708837d, o_de012e5, Apart::no, {Op::opaque, 0, false, Recipe::shift_right}};
constexpr Interface i_fb924e6{p_b0d0e44, o_9af372a, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fb93dbe{p_46fe1cf, o_2c340a4, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_fbb0290{p_32779c1, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fbbfae7{p_c938c96, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fbd0629{p_f7c246d, o_95b59a9, Apart::no, {Op::opaque, 0, false, Recipe::copy}};
constexpr Interface i_fbde954{p_a9e80cb, o_929bc7a, Apart::no, {Op::max_relative_error, 0, false}};
constexpr Interface i_fc11d09{p_773fafa, o_1cead89, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fc54a23{p_f9c8240, o_ba9d831, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fc5e25a{p_fb995a2, o_e2770c7, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fcdc61a{p_1e3c363, o_fa0fcbb, Apart::no, {Op::count_in_range, bounds_excluded, false}};
constexpr Interface i_fce4ce4{p_966a138, o_b0f2adb, Apart::no, {Op::square, 0, false, Recipe::square}};
constexpr Interface i_fcf1292{p_4aa030f, o_d401ff4, Apart::no, {Op::sqrt, 0, false, Recipe::square_root}};
constexpr Interface i_fcfad22{p_9d122b2, o_b43204d, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fd07795{p_2afbc13, o_0d393dc, Apart::no, {Op::opaque, 0, false, Recipe::to_yuv}};
constexpr Interface i_fd251ee{p_a7ea134, o_562a072, Apart::no, {Op::opaque, 0, false, Recipe::bit_xor}};
constexpr Interface i_fd31a62{p_c721c80, o_4f5de88, Apart::no, {Op::convert, 0, false, Recipe::convert}};
constexpr Interface i_fd3542f{p_1d4ad6d, o_ad827ac, Apart::no, {Op::opaque, 0, false, Recipe::threshold_below}};
constexpr Interface i_fd985c4{p_93f6213, o_ede0883, Apart::always, {Op::opaque, 0, false, Recipe::warp_back}};
constexpr Interface i_fdbb47a{p_1a34dce, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_fe053ce{p_2afbc13, o_fdbc9af, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fe0a235{p_718a360, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::multiply}};
constexpr Interface i_fe1a734{p_de1cc1d, o_307daf6, Apart::no, {Op::square, 0, false, Recipe::square}};
constexpr Interface i_fe2ec94{p_50eb708, o_42606b5, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fe34ae5{p_1a34dce, o_26601ed, Apart::no, {Op::opaque, 0, false, Recipe::bit_or}};
constexpr Interface i_fe4ceff{p_773fafa, o_bcbfef9, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_fecb383{p_2f1217c, o_49e0157, Apart::no, {Op::opaque, 0, false, Recipe::replicated_border}};
constexpr Interface i_fefefdf{p_4bb5793, o_49e0157, Apart::no, {Op::opaque, 0, false, Recipe::constant_border}};
constexpr Interface i_ff011d6{p_ef8235e, o_562a072, Apart::no, {Op::multiply_scalar, 0, false}};
constexpr Interface i_ff39e8c{p_c7d82db, o_e5fe085, Apart::no, {Op::opaque, 0, false}};
constexpr Interface i_ff4f57f{p_718a360, o_c10f263, Apart::no, {Op::opaque, 0, false, Recipe::add}};
constexpr Interface i_ff68120{p_ac5b850, o_1bf7c1f, Apart::with_margin, {Op::opaque, 0, false}};
constexpr Interface i_ff81b70{p_46fe1cf, o_6db43f5, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_ffe7c7c{p_ab42b2f, o_5925067, Apart::no, {Op::opaque, 0, false, Recipe::divide}};
constexpr Interface i_fff6e7f{p_45f12af, o_1190365, Apart::no, {Op::multiply_scalar, 0, false, Recipe::multiply}};
constexpr Description descriptions[] = {
{"nppiAbsDiffC_16u_C1R_Ctx", &i_b652a26, Concurrency::safe, 0},
{"nppiAbsDiffC_32f_C1R_Ctx", &i_b652a26, Concurrency::safe, 0},
{"nppiAbsDiffC_8u_C1R_Ctx", &i_b652a26, Concurrency::safe, 0},
{"nppiAbsDiffDeviceC_16u_C1R_Ctx", &i_af9cdb8, Concurrency::unsafe, 0},
{"nppiAbsDiffDeviceC_32f_C1R_Ctx", &i_af9cdb8, Concurrency::unsafe, 0},
{"nppiAbsDiffDeviceC_8u_C1R_Ctx", &i_af9cdb8, Concurrency::unsafe, 0},
{"nppiAbsDiff_16f_C1R_Ctx", &i_a957f99, Concurrency::safe, 0},
{"nppiAbsDiff_16u_C1R_Ctx", &i_a957f99, Concurrency::safe, 0},
{"nppiAbsDiff_32f_C1R_Ctx", &i_a957f99, Concurrency::safe, 0},
{"nppiAbsDiff_8u_C1R_Ctx", &i_a957f99, Concurrency::safe, 0},
{"nppiAbsDiff_8u_C3R_Ctx", &i_007e993, Concurrency::safe, 0},
{"nppiAbsDiff_8u_C4R_Ctx", &i_612d55b, Concurrency::safe, 0},
{"nppiAbs_16f_C1IR_Ctx", &i_7e1f557, Concurrency::safe, 0},
{"nppiAbs_16f_C1R_Ctx", &i_e6569d7, Concurrency::safe, 0},
{"nppiAbs_16f_C3IR_Ctx", &i_073b2a8, Concurrency::safe, 0},
{"nppiAbs_16f_C3R_Ctx", &i_4998b59, Concurrency::safe, 0},
{"nppiAbs_16f_C4IR_Ctx", &i_d560bfb, Concurrency::safe, 0},
{"nppiAbs_16f_C4R_Ctx", &i_7c6063f, Concurrency::safe, 0},
{"nppiAbs_16s_AC4IR_Ctx", &i_d560bfb, Concurrency::safe, 0},
{"nppiAbs_16s_AC4R_Ctx", &i_2a71d9b, Concurrency::safe, 0},
{"nppiAbs_16s_C1IR_Ctx", &i_7e1f557, Concurrency::safe, 0},
{"nppiAbs_16s_C1R_Ctx", &i_e6569d7, Concurrency::safe, 0},
{"nppiAbs_16s_C3IR_Ctx", &i_073b2a8, Concurrency::safe, 0},
{"nppiAbs_16s_C3R_Ctx", &i_4998b59, Concurrency::safe, 0},
{"nppiAbs_16s_C4IR_Ctx", &i_d560bfb, Concurrency::safe, 0},
{"nppiAbs_16s_C4R_Ctx", &i_7c6063f, Concurrency::safe, 0},
{"nppiAbs_32f_AC4IR_Ctx", &i_d560bfb, Concurrency::safe, 0},
{"nppiAbs_32f_AC4R_Ctx", &i_2a71d9b, Concurrency::safe, 0},
{"nppiAbs_32f_C1IR_Ctx", &i_7e1f557, Concurrency::safe, 0},
{"nppiAbs_32f_C1R_Ctx", &i_e6569d7, Concurrency::safe, 0},
{"nppiAbs_32f_C3IR_Ctx", &i_073b2a8, Concurrency::safe, 0},
{"nppiAbs_32f_C3R_Ctx", &i_4998b59, Concurrency::safe, 0},
{"nppiAbs_32f_C4IR_Ctx", &i_d560bfb, Concurrency::safe, 0},
{"nppiAbs_32f_C4R_Ctx", &i_7c6063f, Concurrency::safe, 0},
{"nppiAddC_16f_C1IR_Ctx", &i_b7ca5cf, Concurrency::safe, 0},
{"nppiAddC_16f_C1R_Ctx", &i_3b96491, Concurrency::safe, 0},
{"nppiAddC_16f_C3IR_Ctx", &i_c5ae8e1, Concurrency::safe, 0},
{"nppiAddC_16f_C3R_Ctx", &i_825e8d6, Concurrency::safe, 0},
{"nppiAddC_16f_C4IR_Ctx", &i_4b5d42f, Concurrency::safe, 0},
{"nppiAddC_16f_C4R_Ctx", &i_d7ff41b, Concurrency::safe, 0},
{"nppiAddC_16s_AC4IRSfs_Ctx", &i_a4114ae, Concurrency::safe, 0},
{"nppiAddC_16s_AC4RSfs_Ctx", &i_b1d76ab, Concurrency::safe, 0},
{"nppiAddC_16s_C1IRSfs_Ctx", &i_02b0962, Concurrency::safe, 0},
{"nppiAddC_16s_C1RSfs_Ctx", &i_6e096e8, Concurrency::safe, 0},
{"nppiAddC_16s_C3IRSfs_Ctx", &i_b78a1ac, Concurrency::safe, 0},
{"nppiAddC_16s_C3RSfs_Ctx", &i_60253a4, Concurrency::safe, 0},
{"nppiAddC_16s_C4IRSfs_Ctx", &i_ae86e51, Concurrency::safe, 0},
{"nppiAddC_16s_C4RSfs_Ctx", &i_ff4f57f, Concurrency::safe, 0},
{"nppiAddC_16sc_AC4IRSfs_Ctx", &i_a4114ae, Concurrency::safe, 0},
{"nppiAddC_16sc_AC4RSfs_Ctx", &i_b1d76ab, Concurrency::safe, 0},
{"nppiAddC_16sc_C1IRSfs_Ctx", &i_02b0962, Concurrency::safe, 0},
{"nppiAddC_16sc_C1RSfs_Ctx", &i_6e096e8, Concurrency::safe, 0},
{"nppiAddC_16sc_C3IRSfs_Ctx", &i_b78a1ac, Concurrency::safe, 0},
{"nppiAddC_16sc_C3RSfs_Ctx", &i_60253a4, Concurrency::safe, 0},
{"nppiAddC_16u_AC4IRSfs_Ctx", &i_a4114ae, Concurrency::safe, 0},
{"nppiAddC_16u_AC4RSfs_Ctx", &i_b1d76ab, Concurrency::safe, 0},
{"nppiAddC_16u_C1IRSfs_Ctx", &i_02b0962, Concurrency::safe, 0},
{"nppiAddC_16u_C1RSfs_Ctx", &i_6e096e8, Concurrency::safe, 0},
{"nppiAddC_16u_C3IRSfs_Ctx", &i_b78a1ac, Concurrency::safe, 0},
{"nppiAddC_16u_C3RSfs_Ctx", &i_60253a4, Concurrency::safe, 0},
{"nppiAddC_16u_C4IRSfs_Ctx", &i_ae86e51, Concurrency::safe, 0},
{"nppiAddC_16u_C4RSfs_Ctx", &i_ff4f57f, Concurrency::safe, 0},
{"nppiAddC_32f_AC4IR_Ctx", &i_8623bfe, Concurrency::safe, 0},
{"nppiAddC_32f_AC4R_Ctx", &i_125808b, Concurrency::safe, 0},
{"nppiAddC_32f_C1IR_Ctx", &i_b7ca5cf, Concurrency::safe, 0},
{"nppiAddC_32f_C1R_Ctx", &i_3b96491, Concurrency::safe, 0},
{"nppiAddC_32f_C3IR_Ctx", &i_c5ae8e1, Concurrency::safe, 0},
{"nppiAddC_32f_C3R_Ctx", &i_825e8d6, Concurrency::safe, 0},
{"nppiAddC_32f_C4IR_Ctx", &i_4b5d42f, Concurrency::safe, 0},
{"nppiAddC_32f_C4R_Ctx", &i_d7ff41b, Concurrency::safe, 0},
{"nppiAddC_32fc_AC4IR_Ctx", &i_8623bfe, Concurrency::safe, 0},
{"nppiAddC_32fc_AC4R_Ctx", &i_125808b, Concurrency::safe, 0},
{"nppiAddC_32fc_C1IR_Ctx", &i_b7ca5cf, Concurrency::safe, 0},
{"nppiAddC_32fc_C1R_Ctx", &i_3b96491, Concurrency::safe, 0},
{"nppiAddC_32fc_C3IR_Ctx", &i_c5ae8e1, Concurrency::safe, 0},
{"nppiAddC_32fc_C3R_Ctx", &i_825e8d6, Concurrency::safe, 0},
{"nppiAddC_32fc_C4IR_Ctx", &i_4b5d42f, Concurrency::safe, 0},
{"nppiAddC_32fc_C4R_Ctx", &i_d7ff41b, Concurrency::safe, 0},
{"nppiAddC_32s_C1IRSfs_Ctx", &i_02b0962, Concurrency::safe, 0},
{"nppiAddC_32s_C1RSfs_Ctx", &i_6e096e8, Concurrency::safe, 0},
{"nppiAddC_32s_C3IRSfs_Ctx", &i_b78a1ac, Concurrency::safe, 0},
{"nppiAddC_32s_C3RSfs_Ctx", &i_60253a4, Concurrency::safe, 0},
{"nppiAddC_32sc_AC4IRSfs_Ctx", &i_a4114ae, Concurrency::safe, 0},
{"nppiAddC_32sc_AC4RSfs_Ctx", &i_b1d76ab, Concurrency::safe, 0},
{"nppiAddC_32sc_C1IRSfs_Ctx", &i_02b0962, Concurrency::safe, 0},
{"nppiAddC_32sc_C1RSfs_Ctx", &i_6e096e8, Concurrency::safe, 0},
{"nppiAddC_32sc_C3IRSfs_Ctx", &i_b78a1ac, Concurrency::safe, 0},
{"nppiAddC_32sc_C3RSfs_Ctx", &i_60253a4, Concurrency::safe, 0},
{"nppiAddC_8u_AC4IRSfs_Ctx", &i_a4114ae, Concurrency::safe, 0},
{"nppiAddC_8u_AC4RSfs_Ctx", &i_b1d76ab, Concurrency::safe, 0},
{"nppiAddC_8u_C1IRSfs_Ctx", &i_02b0962, Concurrency::safe, 0},
{"nppiAddC_8u_C1RSfs_Ctx", &i_6e096e8, Concurrency::safe, 0},
{"nppiAddC_8u_C3IRSfs_Ctx", &i_b78a1ac, Concurrency::safe, 0},
{"nppiAddC_8u_C3RSfs_Ctx", &i_60253a4, Concurrency::safe, 0},
{"nppiAddC_8u_C4IRSfs_Ctx", &i_ae86e51, Concurrency::safe, 0},
{"nppiAddC_8u_C4RSfs_Ctx", &i_ff4f57f, Concurrency::safe, 0},
{"nppiAddDeviceC_16f_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16f_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16f_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16f_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16f_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16f_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16s_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16s_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16s_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16s_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16s_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16s_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16s_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16s_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16u_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16u_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16u_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16u_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16u_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16u_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16u_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiAddDeviceC_16u_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32f_AC4IR_Ctx", &i_fe2ec94, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32f_AC4R_Ctx", &i_9665c53, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32f_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32f_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32f_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32f_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32f_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32f_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32s_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32s_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32s_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiAddDeviceC_32s_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiAddDeviceC_8u_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiAddDeviceC_8u_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiAddDeviceC_8u_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiAddDeviceC_8u_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiAddDeviceC_8u_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiAddDeviceC_8u_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiAddDeviceC_8u_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiAddDeviceC_8u_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiAddProduct_16f_C1IR_Ctx", &i_d044046, Concurrency::safe, 0},
{"nppiAddProduct_16u32f_C1IMR_Ctx", &i_ef02be9, Concurrency::safe, 0},
{"nppiAddProduct_16u32f_C1IR_Ctx", &i_d044046, Concurrency::safe, 0},
{"nppiAddProduct_32f_C1IMR_Ctx", &i_ef02be9, Concurrency::safe, 0},
{"nppiAddProduct_32f_C1IR_Ctx", &i_d044046, Concurrency::safe, 0},
{"nppiAddProduct_8u32f_C1IMR_Ctx", &i_ef02be9, Concurrency::safe, 0},
{"nppiAddProduct_8u32f_C1IR_Ctx", &i_d044046, Concurrency::safe, 0},
{"nppiAddSquare_16u32f_C1IMR_Ctx", &i_228222d, Concurrency::safe, 0},
{"nppiAddSquare_16u32f_C1IR_Ctx", &i_58b8bb6, Concurrency::safe, 0},
{"nppiAddSquare_32f_C1IMR_Ctx", &i_228222d, Concurrency::safe, 0},
{"nppiAddSquare_32f_C1IR_Ctx", &i_58b8bb6, Concurrency::safe, 0},
{"nppiAddSquare_8u32f_C1IMR_Ctx", &i_228222d, Concurrency::safe, 0},
{"nppiAddSquare_8u32f_C1IR_Ctx", &i_58b8bb6, Concurrency::safe, 0},
{"nppiAddWeighted_16u32f_C1IMR_Ctx", &i_bd6b883, Concurrency::safe, 0},
{"nppiAddWeighted_16u32f_C1IR_Ctx", &i_b13ede1, Concurrency::safe, 0},
{"nppiAddWeighted_32f_C1IMR_Ctx", &i_bd6b883, Concurrency::safe, 0},
{"nppiAddWeighted_32f_C1IR_Ctx", &i_b13ede1, Concurrency::safe, 0},
{"nppiAddWeighted_8u32f_C1IMR_Ctx", &i_bd6b883, Concurrency::safe, 0},
{"nppiAddWeighted_8u32f_C1IR_Ctx", &i_b13ede1, Concurrency::safe, 0},
{"nppiAdd_16f_C1IR_Ctx", &i_648ec26, Concurrency::safe, 0},
{"nppiAdd_16f_C1R_Ctx", &i_a666eab, Concurrency::safe, 0},
{"nppiAdd_16f_C3IR_Ctx", &i_f03ec01, Concurrency::safe, 0},
{"nppiAdd_16f_C3R_Ctx", &i_de91a9c, Concurrency::safe, 0},
{"nppiAdd_16f_C4IR_Ctx", &i_d87e9dd, Concurrency::safe, 0},
{"nppiAdd_16f_C4R_Ctx", &i_638ca1a, Concurrency::safe, 0},
{"nppiAdd_16s_AC4IRSfs_Ctx", &i_512bb25, Concurrency::safe, 0},
{"nppiAdd_16s_AC4RSfs_Ctx", &i_8ed2602, Concurrency::safe, 0},
{"nppiAdd_16s_C1IRSfs_Ctx", &i_e474c39, Concurrency::safe, 0},
{"nppiAdd_16s_C1RSfs_Ctx", &i_c8e51fc, Concurrency::safe, 0},
{"nppiAdd_16s_C3IRSfs_Ctx", &i_6a03576, Concurrency::safe, 0},
{"nppiAdd_16s_C3RSfs_Ctx", &i_7b874cf, Concurrency::safe, 0},
{"nppiAdd_16s_C4IRSfs_Ctx", &i_512bb25, Concurrency::safe, 0},
{"nppiAdd_16s_C4RSfs_Ctx", &i_e8acac2, Concurrency::safe, 0},
{"nppiAdd_16sc_AC4IRSfs_Ctx", &i_512bb25, Concurrency::safe, 0},
{"nppiAdd_16sc_AC4RSfs_Ctx", &i_8ed2602, Concurrency::safe, 0},
{"nppiAdd_16sc_C1IRSfs_Ctx", &i_e474c39, Concurrency::safe, 0},
{"nppiAdd_16sc_C1RSfs_Ctx", &i_c8e51fc, Concurrency::safe, 0},
{"nppiAdd_16sc_C3IRSfs_Ctx", &i_6a03576, Concurrency::safe, 0},
{"nppiAdd_16sc_C3RSfs_Ctx", &i_7b874cf, Concurrency::safe, 0},
{"nppiAdd_16u_AC4IRSfs_Ctx", &i_512bb25, Concurrency::safe, 0},
{"nppiAdd_16u_AC4RSfs_Ctx", &i_8ed2602, Concurrency::safe, 0},
{"nppiAdd_16u_C1IRSfs_Ctx", &i_e474c39, Concurrency::safe, 0},
{"nppiAdd_16u_C1RSfs_Ctx", &i_c8e51fc, Concurrency::safe, 0},
{"nppiAdd_16u_C3IRSfs_Ctx", &i_6a03576, Concurrency::safe, 0},
{"nppiAdd_16u_C3RSfs_Ctx", &i_7b874cf, Concurrency::safe, 0},
{"nppiAdd_16u_C4IRSfs_Ctx", &i_512bb25, Concurrency::safe, 0},
{"nppiAdd_16u_C4RSfs_Ctx", &i_e8acac2, Concurrency::safe, 0},
{"nppiAdd_32f_AC4IR_Ctx", &i_d87e9dd, Concurrency::safe, 0},
{"nppiAdd_32f_AC4R_Ctx", &i_bcd37d2, Concurrency::safe, 0},
{"nppiAdd_32f_C1IR_Ctx", &i_648ec26, Concurrency::safe, 0},
{"nppiAdd_32f_C1R_Ctx", &i_a666eab, Concurrency::safe, 0},
{"nppiAdd_32f_C3IR_Ctx", &i_f03ec01, Concurrency::safe, 0},
{"nppiAdd_32f_C3R_Ctx", &i_de91a9c, Concurrency::safe, 0},
{"nppiAdd_32f_C4IR_Ctx", &i_d87e9dd, Concurrency::safe, 0},
{"nppiAdd_32f_C4R_Ctx", &i_638ca1a, Concurrency::safe, 0},
{"nppiAdd_32fc_AC4IR_Ctx", &i_d87e9dd, Concurrency::safe, 0},
{"nppiAdd_32fc_AC4R_Ctx", &i_bcd37d2, Concurrency::safe, 0},
{"nppiAdd_32fc_C1IR_Ctx", &i_648ec26, Concurrency::safe, 0},
{"nppiAdd_32fc_C1R_Ctx", &i_a666eab, Concurrency::safe, 0},
{"nppiAdd_32fc_C3IR_Ctx", &i_f03ec01, Concurrency::safe, 0},
{"nppiAdd_32fc_C3R_Ctx", &i_de91a9c, Concurrency::safe, 0},
{"nppiAdd_32fc_C4IR_Ctx", &i_d87e9dd, Concurrency::safe, 0},
{"nppiAdd_32fc_C4R_Ctx", &i_638ca1a, Concurrency::safe, 0},
{"nppiAdd_32s_C1IRSfs_Ctx", &i_e474c39, Concurrency::safe, 0},
{"nppiAdd_32s_C1RSfs_Ctx", &i_c8e51fc, Concurrency::safe, 0},
{"nppiAdd_32s_C1R_Ctx", &i_a666eab, Concurrency::safe, 0},
{"nppiAdd_32s_C3IRSfs_Ctx", &i_6a03576, Concurrency::safe, 0},
{"nppiAdd_32s_C3RSfs_Ctx", &i_7b874cf, Concurrency::safe, 0},
{"nppiAdd_32sc_AC4IRSfs_Ctx", &i_512bb25, Concurrency::safe, 0},
{"nppiAdd_32sc_AC4RSfs_Ctx", &i_8ed2602, Concurrency::safe, 0},
{"nppiAdd_32sc_C1IRSfs_Ctx", &i_e474c39, Concurrency::safe, 0},
{"nppiAdd_32sc_C1RSfs_Ctx", &i_c8e51fc, Concurrency::safe, 0},
{"nppiAdd_32sc_C3IRSfs_Ctx", &i_6a03576, Concurrency::safe, 0},
{"nppiAdd_32sc_C3RSfs_Ctx", &i_7b874cf, Concurrency::safe, 0},
{"nppiAdd_8u_AC4IRSfs_Ctx", &i_512bb25, Concurrency::safe, 0},
{"nppiAdd_8u_AC4RSfs_Ctx", &i_8ed2602, Concurrency::safe, 0},
{"nppiAdd_8u_C1IRSfs_Ctx", &i_e474c39, Concurrency::safe, 0},
{"nppiAdd_8u_C1RSfs_Ctx", &i_c8e51fc, Concurrency::safe, 0},
{"nppiAdd_8u_C3IRSfs_Ctx", &i_6a03576, Concurrency::safe, 0},
{"nppiAdd_8u_C3RSfs_Ctx", &i_7b874cf, Concurrency::safe, 0},
{"nppiAdd_8u_C4IRSfs_Ctx", &i_512bb25, Concurrency::safe, 0},
{"nppiAdd_8u_C4RSfs_Ctx", &i_e8acac2, Concurrency::safe, 0},
{"nppiAlphaCompC_16s_C1R_Ctx", &i_890d592, Concurrency::safe, 0},
{"nppiAlphaCompC_16u_AC4R_Ctx", &i_2074d3f, Concurrency::safe, 0},
{"nppiAlphaCompC_16u_C1R_Ctx", &i_890d592, Concurrency::safe, 0},
{"nppiAlphaCompC_16u_C3R_Ctx", &i_f3f7962, Concurrency::safe, 0},
{"nppiAlphaCompC_16u_C4R_Ctx", &i_792234c, Concurrency::safe, 0},
{"nppiAlphaCompC_32f_C1R_Ctx", &i_890d592, Concurrency::safe, 0},
{"nppiAlphaCompC_32s_C1R_Ctx", &i_890d592, Concurrency::safe, 0},
{"nppiAlphaCompC_32u_C1R_Ctx", &i_890d592, Concurrency::safe, 0},
{"nppiAlphaCompC_8s_C1R_Ctx", &i_890d592, Concurrency::safe, 0},
{"nppiAlphaCompC_8u_AC4R_Ctx", &i_2074d3f, Concurrency::safe, 0},
{"nppiAlphaCompC_8u_C1R_Ctx", &i_890d592, Concurrency::safe, 0},
{"nppiAlphaCompC_8u_C3R_Ctx", &i_f3f7962, Concurrency::safe, 0},
{"nppiAlphaCompC_8u_C4R_Ctx", &i_792234c, Concurrency::safe, 0},
{"nppiAlphaCompColorKey_8u_AC4R_Ctx", &i_c55a014, Concurrency::safe, 0},
{"nppiAlphaComp_16s_AC1R_Ctx", &i_f7e9f85, Concurrency::safe, 0},
{"nppiAlphaComp_16u_AC1R_Ctx", &i_f7e9f85, Concurrency::safe, 0},
{"nppiAlphaComp_16u_AC4R_Ctx", &i_4bbbc8d, Concurrency::safe, 0},
{"nppiAlphaComp_32f_AC1R_Ctx", &i_f7e9f85, Concurrency::safe, 0},
{"nppiAlphaComp_32f_AC4R_Ctx", &i_4bbbc8d, Concurrency::safe, 0},
{"nppiAlphaComp_32s_AC1R_Ctx", &i_f7e9f85, Concurrency::safe, 0},
{"nppiAlphaComp_32s_AC4R_Ctx", &i_4bbbc8d, Concurrency::safe, 0},
{"nppiAlphaComp_32u_AC1R_Ctx", &i_f7e9f85, Concurrency::safe, 0},
{"nppiAlphaComp_32u_AC4R_Ctx", &i_4bbbc8d, Concurrency::safe, 0},
{"nppiAlphaComp_8s_AC1R_Ctx", &i_f7e9f85, Concurrency::safe, 0},
{"nppiAlphaComp_8u_AC1R_Ctx", &i_f7e9f85, Concurrency::safe, 0},
{"nppiAlphaComp_8u_AC4R_Ctx", &i_4bbbc8d, Concurrency::safe, 0},
{"nppiAlphaPremulC_16u_AC4IR_Ctx", &i_fc54a23, Concurrency::safe, 0},
{"nppiAlphaPremulC_16u_AC4R_Ctx", &i_3f1037f, Concurrency::safe, 0},
{"nppiAlphaPremulC_16u_C1IR_Ctx", &i_14069b9, Concurrency::safe, 0},
{"nppiAlphaPremulC_16u_C1R_Ctx", &i_247820a, Concurrency::safe, 0},
{"nppiAlphaPremulC_16u_C3IR_Ctx", &i_b59207a, Concurrency::safe, 0},
{"nppiAlphaPremulC_16u_C3R_Ctx", &i_b85e816, Concurrency::safe, 0},
{"nppiAlphaPremulC_16u_C4IR_Ctx", &i_fc54a23, Concurrency::safe, 0},
{"nppiAlphaPremulC_16u_C4R_Ctx", &i_f9aa52c, Concurrency::safe, 0},
{"nppiAlphaPremulC_8u_AC4IR_Ctx", &i_fc54a23, Concurrency::safe, 0},
{"nppiAlphaPremulC_8u_AC4R_Ctx", &i_3f1037f, Concurrency::safe, 0},
{"nppiAlphaPremulC_8u_C1IR_Ctx", &i_14069b9, Concurrency::safe, 0},
{"nppiAlphaPremulC_8u_C1R_Ctx", &i_247820a, Concurrency::safe, 0},
{"nppiAlphaPremulC_8u_C3IR_Ctx", &i_b59207a, Concurrency::safe, 0},
{"nppiAlphaPremulC_8u_C3R_Ctx", &i_b85e816, Concurrency::safe, 0},
{"nppiAlphaPremulC_8u_C4IR_Ctx", &i_fc54a23, Concurrency::safe, 0},
{"nppiAlphaPremulC_8u_C4R_Ctx", &i_f9aa52c, Concurrency::safe, 0},
{"nppiAlphaPremul_16u_AC4IR_Ctx", &i_8895958, Concurrency::safe, 0},
{"nppiAlphaPremul_16u_AC4R_Ctx", &i_98037c1, Concurrency::safe, 0},
{"nppiAlphaPremul_8u_AC4IR_Ctx", &i_8895958, Concurrency::safe, 0},
{"nppiAlphaPremul_8u_AC4R_Ctx", &i_98037c1, Concurrency::safe, 0},
{"nppiAndC_16u_AC4IR_Ctx", &i_4d368b3, Concurrency::safe, 0},
{"nppiAndC_16u_AC4R_Ctx", &i_f9301f6, Concurrency::safe, 0},
{"nppiAndC_16u_C1IR_Ctx", &i_306cfdd, Concurrency::safe, 0},
{"nppiAndC_16u_C1R_Ctx", &i_287c83f, Concurrency::safe, 0},
{"nppiAndC_16u_C3IR_Ctx", &i_4c04cdb, Concurrency::safe, 0},
{"nppiAndC_16u_C3R_Ctx", &i_f751404, Concurrency::safe, 0},
{"nppiAndC_16u_C4IR_Ctx", &i_1e0a590, Concurrency::safe, 0},
{"nppiAndC_16u_C4R_Ctx", &i_5b3bb63, Concurrency::safe, 0},
{"nppiAndC_32s_AC4IR_Ctx", &i_4d368b3, Concurrency::safe, 0},
{"nppiAndC_32s_AC4R_Ctx", &i_f9301f6, Concurrency::safe, 0},
{"nppiAndC_32s_C1IR_Ctx", &i_306cfdd, Concurrency::safe, 0},
{"nppiAndC_32s_C1R_Ctx", &i_287c83f, Concurrency::safe, 0},
{"nppiAndC_32s_C3IR_Ctx", &i_4c04cdb, Concurrency::safe, 0},
{"nppiAndC_32s_C3R_Ctx", &i_f751404, Concurrency::safe, 0},
{"nppiAndC_32s_C4IR_Ctx", &i_1e0a590, Concurrency::safe, 0},
{"nppiAndC_32s_C4R_Ctx", &i_5b3bb63, Concurrency::safe, 0},
{"nppiAndC_8u_AC4IR_Ctx", &i_4d368b3, Concurrency::safe, 0},
{"nppiAndC_8u_AC4R_Ctx", &i_f9301f6, Concurrency::safe, 0},
{"nppiAndC_8u_C1IR_Ctx", &i_306cfdd, Concurrency::safe, 0},
{"nppiAndC_8u_C1R_Ctx", &i_287c83f, Concurrency::safe, 0},
{"nppiAndC_8u_C3IR_Ctx", &i_4c04cdb, Concurrency::safe, 0},
{"nppiAndC_8u_C3R_Ctx", &i_f751404, Concurrency::safe, 0},
{"nppiAndC_8u_C4IR_Ctx", &i_1e0a590, Concurrency::safe, 0},
{"nppiAndC_8u_C4R_Ctx", &i_5b3bb63, Concurrency::safe, 0},
{"nppiAnd_16u_AC4IR_Ctx", &i_08b8e3d, Concurrency::safe, 0},
{"nppiAnd_16u_AC4R_Ctx", &i_4af1c5d, Concurrency::safe, 0},
{"nppiAnd_16u_C1IR_Ctx", &i_c8260f5, Concurrency::safe, 0},
{"nppiAnd_16u_C1R_Ctx", &i_4210c13, Concurrency::safe, 0},
{"nppiAnd_16u_C3IR_Ctx", &i_27a01c2, Concurrency::safe, 0},
{"nppiAnd_16u_C3R_Ctx", &i_df89a9f, Concurrency::safe, 0},
{"nppiAnd_16u_C4IR_Ctx", &i_08b8e3d, Concurrency::safe, 0},
{"nppiAnd_16u_C4R_Ctx", &i_363ed17, Concurrency::safe, 0},
{"nppiAnd_32s_AC4IR_Ctx", &i_08b8e3d, Concurrency::safe, 0},
{"nppiAnd_32s_AC4R_Ctx", &i_4af1c5d, Concurrency::safe, 0},
{"nppiAnd_32s_C1IR_Ctx", &i_c8260f5, Concurrency::safe, 0},
{"nppiAnd_32s_C1R_Ctx", &i_4210c13, Concurrency::safe, 0},
{"nppiAnd_32s_C3IR_Ctx", &i_27a01c2, Concurrency::safe, 0},
{"nppiAnd_32s_C3R_Ctx", &i_df89a9f, Concurrency::safe, 0},
{"nppiAnd_32s_C4IR_Ctx", &i_08b8e3d, Concurrency::safe, 0},
{"nppiAnd_32s_C4R_Ctx", &i_363ed17, Concurrency::safe, 0},
{"nppiAnd_8u_AC4IR_Ctx", &i_08b8e3d, Concurrency::safe, 0},
{"nppiAnd_8u_AC4R_Ctx", &i_4af1c5d, Concurrency::safe, 0},
{"nppiAnd_8u_C1IR_Ctx", &i_c8260f5, Concurrency::safe, 0},
{"nppiAnd_8u_C1R_Ctx", &i_4210c13, Concurrency::safe, 0},
{"nppiAnd_8u_C3IR_Ctx", &i_27a01c2, Concurrency::safe, 0},
{"nppiAnd_8u_C3R_Ctx", &i_df89a9f, Concurrency::safe, 0},
{"nppiAnd_8u_C4IR_Ctx", &i_08b8e3d, Concurrency::safe, 0},
{"nppiAnd_8u_C4R_Ctx", &i_363ed17, Concurrency::safe, 0},
{"nppiAverageError_16s_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiAverageError_16s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16s_C2R_Ctx"}},
{"nppiAverageError_16s_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiAverageError_16s_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiAverageError_16sc_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16sc_C1R_Ctx"}},
{"nppiAverageError_16sc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16sc_C2R_Ctx"}},
{"nppiAverageError_16sc_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16sc_C3R_Ctx"}},
{"nppiAverageError_16sc_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16sc_C4R_Ctx"}},
{"nppiAverageError_16u_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiAverageError_16u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16u_C2R_Ctx"}},
{"nppiAverageError_16u_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiAverageError_16u_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiAverageError_32f_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiAverageError_32f_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32f_C2R_Ctx"}},
{"nppiAverageError_32f_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiAverageError_32f_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiAverageError_32fc_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32fc_C1R_Ctx"}},
{"nppiAverageError_32fc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32fc_C2R_Ctx"}},
{"nppiAverageError_32fc_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32fc_C3R_Ctx"}},
{"nppiAverageError_32fc_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32fc_C4R_Ctx"}},
{"nppiAverageError_32s_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32s_C1R_Ctx"}},
{"nppiAverageError_32s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32s_C2R_Ctx"}},
{"nppiAverageError_32s_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32s_C3R_Ctx"}},
{"nppiAverageError_32s_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32s_C4R_Ctx"}},
{"nppiAverageError_32sc_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32sc_C1R_Ctx"}},
{"nppiAverageError_32sc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32sc_C2R_Ctx"}},
{"nppiAverageError_32sc_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32sc_C3R_Ctx"}},
{"nppiAverageError_32sc_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32sc_C4R_Ctx"}},
{"nppiAverageError_32u_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32u_C1R_Ctx"}},
{"nppiAverageError_32u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32u_C2R_Ctx"}},
{"nppiAverageError_32u_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32u_C3R_Ctx"}},
{"nppiAverageError_32u_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_32u_C4R_Ctx"}},
{"nppiAverageError_64f_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_64f_C1R_Ctx"}},
{"nppiAverageError_64f_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_64f_C2R_Ctx"}},
{"nppiAverageError_64f_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_64f_C3R_Ctx"}},
{"nppiAverageError_64f_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_64f_C4R_Ctx"}},
{"nppiAverageError_8s_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_8s_C1R_Ctx"}},
{"nppiAverageError_8s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_8s_C2R_Ctx"}},
{"nppiAverageError_8s_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_8s_C3R_Ctx"}},
{"nppiAverageError_8s_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_8s_C4R_Ctx"}},
{"nppiAverageError_8u_C1R_Ctx", &i_533423d, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiAverageError_8u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_8u_C2R_Ctx"}},
{"nppiAverageError_8u_C3R_Ctx", &i_d91ce4b, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiAverageError_8u_C4R_Ctx", &i_85014f8, Concurrency::safe, 0, {"nppiAverageErrorGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiAverageRelativeError_16s_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiAverageRelativeError_16s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16s_C2R_Ctx"}},
{"nppiAverageRelativeError_16s_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiAverageRelativeError_16s_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiAverageRelativeError_16sc_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16sc_C1R_Ctx"}},
{"nppiAverageRelativeError_16sc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16sc_C2R_Ctx"}},
{"nppiAverageRelativeError_16sc_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16sc_C3R_Ctx"}},
{"nppiAverageRelativeError_16sc_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16sc_C4R_Ctx"}},
{"nppiAverageRelativeError_16u_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiAverageRelativeError_16u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16u_C2R_Ctx"}},
{"nppiAverageRelativeError_16u_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiAverageRelativeError_16u_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiAverageRelativeError_32f_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiAverageRelativeError_32f_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32f_C2R_Ctx"}},
{"nppiAverageRelativeError_32f_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiAverageRelativeError_32f_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiAverageRelativeError_32fc_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32fc_C1R_Ctx"}},
{"nppiAverageRelativeError_32fc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32fc_C2R_Ctx"}},
{"nppiAverageRelativeError_32fc_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32fc_C3R_Ctx"}},
{"nppiAverageRelativeError_32fc_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32fc_C4R_Ctx"}},
{"nppiAverageRelativeError_32s_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32s_C1R_Ctx"}},
{"nppiAverageRelativeError_32s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32s_C2R_Ctx"}},
{"nppiAverageRelativeError_32s_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32s_C3R_Ctx"}},
{"nppiAverageRelativeError_32s_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32s_C4R_Ctx"}},
{"nppiAverageRelativeError_32sc_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32sc_C1R_Ctx"}},
{"nppiAverageRelativeError_32sc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32sc_C2R_Ctx"}},
{"nppiAverageRelativeError_32sc_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32sc_C3R_Ctx"}},
{"nppiAverageRelativeError_32sc_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32sc_C4R_Ctx"}},
{"nppiAverageRelativeError_32u_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32u_C1R_Ctx"}},
{"nppiAverageRelativeError_32u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32u_C2R_Ctx"}},
{"nppiAverageRelativeError_32u_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32u_C3R_Ctx"}},
{"nppiAverageRelativeError_32u_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_32u_C4R_Ctx"}},
{"nppiAverageRelativeError_64f_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_64f_C1R_Ctx"}},
{"nppiAverageRelativeError_64f_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_64f_C2R_Ctx"}},
{"nppiAverageRelativeError_64f_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_64f_C3R_Ctx"}},
{"nppiAverageRelativeError_64f_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_64f_C4R_Ctx"}},
{"nppiAverageRelativeError_8s_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_8s_C1R_Ctx"}},
{"nppiAverageRelativeError_8s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_8s_C2R_Ctx"}},
{"nppiAverageRelativeError_8s_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_8s_C3R_Ctx"}},
{"nppiAverageRelativeError_8s_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_8s_C4R_Ctx"}},
{"nppiAverageRelativeError_8u_C1R_Ctx", &i_c75d889, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiAverageRelativeError_8u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_8u_C2R_Ctx"}},
{"nppiAverageRelativeError_8u_C3R_Ctx", &i_9d4f74f, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiAverageRelativeError_8u_C4R_Ctx", &i_8db5181, Concurrency::safe, 0, {"nppiAverageRelativeErrorGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx", &i_a03e9df, Concurrency::safe, 0},
{"nppiBGRToCbYCr422_709HDTV_8u_C3C2R_Ctx", &i_db21648, Concurrency::safe, 0},
{"nppiBGRToCbYCr422_8u_AC4C2R_Ctx", &i_c36b509, Concurrency::safe, 0},
{"nppiBGRToHLS_8u_AC4P4R_Ctx", &i_efca15a, Concurrency::safe, 0},
{"nppiBGRToHLS_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiBGRToHLS_8u_AP4C4R_Ctx", &i_aeb1ab2, Concurrency::safe, 0},
{"nppiBGRToHLS_8u_AP4R_Ctx", &i_df2d011, Concurrency::safe, 0},
{"nppiBGRToHLS_8u_C3P3R_Ctx", &i_918e0f3, Concurrency::safe, 0},
{"nppiBGRToHLS_8u_P3C3R_Ctx", &i_515f79d, Concurrency::safe, 0},
{"nppiBGRToHLS_8u_P3R_Ctx", &i_cb68afa, Concurrency::safe, 0},
{"nppiBGRToLab_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiBGRToYCbCr411_8u_AC4P3R_Ctx", &i_fe053ce, Concurrency::safe, 0},
{"nppiBGRToYCbCr411_8u_C3P3R_Ctx", &i_d12e60a, Concurrency::safe, 0},
{"nppiBGRToYCbCr411_JPEG_8u_C3P3R_Ctx", &i_e8f8065, Concurrency::safe, 0},
{"nppiBGRToYCbCr411_JPEG_8u_P3R_Ctx", &i_b457ac6, Concurrency::safe, 0},
{"nppiBGRToYCbCr420_709CSC_8u_AC4P3R_Ctx", &i_99c967b, Concurrency::safe, 0},
{"nppiBGRToYCbCr420_709CSC_8u_C3P3R_Ctx", &i_ab17964, Concurrency::safe, 0},
{"nppiBGRToYCbCr420_709HDTV_8u_AC4P3R_Ctx", &i_17010ed, Concurrency::safe, 0},
{"nppiBGRToYCbCr420_8u_AC4P3R_Ctx", &i_ea26765, Concurrency::safe, 0},
{"nppiBGRToYCbCr420_8u_C3P3R_Ctx", &i_3fa17a8, Concurrency::safe, 0},
{"nppiBGRToYCbCr420_JPEG_8u_C3P3R_Ctx", &i_4988a6a, Concurrency::safe, 0},
{"nppiBGRToYCbCr420_JPEG_8u_P3R_Ctx", &i_95d3880, Concurrency::unproven, 0},
{"nppiBGRToYCbCr422_8u_AC4C2R_Ctx", &i_c36b509, Concurrency::safe, 0},
{"nppiBGRToYCbCr422_8u_AC4P3R_Ctx", &i_f15f196, Concurrency::safe, 0},
{"nppiBGRToYCbCr422_8u_C3C2R_Ctx", &i_c39507b, Concurrency::safe, 0},
{"nppiBGRToYCbCr422_8u_C3P3R_Ctx", &i_655b383, Concurrency::safe, 0},
{"nppiBGRToYCbCr422_JPEG_8u_C3P3R_Ctx", &i_0647111, Concurrency::safe, 0},
{"nppiBGRToYCbCr422_JPEG_8u_P3R_Ctx", &i_95d3880, Concurrency::unproven, 0},
{"nppiBGRToYCbCr444_JPEG_8u_C3P3R_Ctx", &i_94e3015, Concurrency::safe, 0},
{"nppiBGRToYCbCr444_JPEG_8u_P3R_Ctx", &i_371bdb4, Concurrency::safe, 0},
{"nppiBGRToYCbCr_8u_AC4P3R_Ctx", &i_c6ef975, Concurrency::safe, 0},
{"nppiBGRToYCbCr_8u_AC4P4R_Ctx", &i_36076d7, Concurrency::safe, 0},
{"nppiBGRToYCbCr_8u_C3P3R_Ctx", &i_c569df6, Concurrency::safe, 0},
{"nppiBGRToYCrCb420_709CSC_8u_AC4P3R_Ctx", &i_99c967b, Concurrency::safe, 0},
{"nppiBGRToYCrCb420_709CSC_8u_C3P3R_Ctx", &i_ab17964, Concurrency::safe, 0},
{"nppiBGRToYCrCb420_8u_AC4P3R_Ctx", &i_ea26765, Concurrency::safe, 0},
{"nppiBGRToYCrCb420_8u_C3P3R_Ctx", &i_3fa17a8, Concurrency::safe, 0},
{"nppiBGRToYUV420_8u_AC4P3R_Ctx", &i_cbb85f2, Concurrency::safe, 0},
{"nppiBGRToYUV_8u_AC4P4R_Ctx", &i_b0e1fce, Concurrency::safe, 0},
{"nppiBGRToYUV_8u_AC4R_Ctx", &i_c503f76, Concurrency::safe, 0},
{"nppiBGRToYUV_8u_C3P3R_Ctx", &i_851adc3, Concurrency::safe, 0},
{"nppiBGRToYUV_8u_C3R_Ctx", &i_57473be, Concurrency::safe, 0},
{"nppiBGRToYUV_8u_P3R_Ctx", &i_49c6a59, Concurrency::safe, 0},
{"nppiCFAToRGBA_16u_C1AC4R_Ctx", &i_2c40f4d, Concurrency::safe, 0},
{"nppiCFAToRGBA_32u_C1AC4R_Ctx", &i_2c40f4d, Concurrency::safe, 0},
{"nppiCFAToRGBA_8u_C1AC4R_Ctx", &i_2c40f4d, Concurrency::safe, 0},
{"nppiCFAToRGB_16u_C1C3R_Ctx", &i_2b3308f, Concurrency::safe, 0},
{"nppiCFAToRGB_32u_C1C3R_Ctx", &i_2b3308f, Concurrency::safe, 0},
{"nppiCFAToRGB_8u_C1C3R_Ctx", &i_2b3308f, Concurrency::safe, 0},
{"nppiCMYKOrYCCKToBGR_JPEG_8u_P4C3R_Ctx", &i_e8dc810, Concurrency::safe, 0},
{"nppiCMYKOrYCCKToBGR_JPEG_8u_P4P3R_Ctx", &i_b4a4389, Concurrency::safe, 0},
{"nppiCMYKOrYCCKToRGB_JPEG_8u_P4C3R_Ctx", &i_e8dc810, Concurrency::safe, 0},
{"nppiCMYKOrYCCKToRGB_JPEG_8u_P4P3R_Ctx", &i_b4a4389, Concurrency::safe, 0},
{"nppiCbYCr422ToBGR_709HDTV_8u_C2C3R_Ctx", &i_57bc2d3, Concurrency::safe, 0},
{"nppiCbYCr422ToBGR_709HDTV_8u_C2C4R_Ctx", &i_dc94908, Concurrency::safe, 0},
{"nppiCbYCr422ToBGR_8u_C2C4R_Ctx", &i_d501881, Concurrency::safe, 0},
{"nppiCbYCr422ToRGB_8u_C2C3R_Ctx", &i_005e353, Concurrency::safe, 0},
{"nppiCbYCr422ToYCbCr411_8u_C2P3R_Ctx", &i_5803aad, Concurrency::safe, 0},
{"nppiCbYCr422ToYCbCr420_8u_C2P2R_Ctx", &i_6e03062, Concurrency::safe, 0},
{"nppiCbYCr422ToYCbCr420_8u_C2P3R_Ctx", &i_4a2a8b4, Concurrency::safe, 0},
{"nppiCbYCr422ToYCbCr422_8u_C2P3R_Ctx", &i_1ad511e, Concurrency::safe, 0},
{"nppiCbYCr422ToYCbCr422_8u_C2R_Ctx", &i_7af392c, Concurrency::safe, 0},
{"nppiCbYCr422ToYCrCb420_8u_C2P3R_Ctx", &i_4a2a8b4, Concurrency::safe, 0},
{"nppiCircularRadialProfile_32f_C1R_Ctx", &i_d0bff78, Concurrency::unproven, 0},
{"nppiColorToGray_16s_AC4C1R_Ctx", &i_481f376, Concurrency::safe, 0},
{"nppiColorToGray_16s_C3C1R_Ctx", &i_f5799fc, Concurrency::safe, 0},
{"nppiColorToGray_16s_C4C1R_Ctx", &i_2fa7a9f, Concurrency::safe, 0},
{"nppiColorToGray_16u_AC4C1R_Ctx", &i_481f376, Concurrency::safe, 0},
{"nppiColorToGray_16u_C3C1R_Ctx", &i_f5799fc, Concurrency::safe, 0},
{"nppiColorToGray_16u_C4C1R_Ctx", &i_2fa7a9f, Concurrency::safe, 0},
{"nppiColorToGray_32f_AC4C1R_Ctx", &i_481f376, Concurrency::safe, 0},
{"nppiColorToGray_32f_C3C1R_Ctx", &i_f5799fc, Concurrency::safe, 0},
{"nppiColorToGray_32f_C4C1R_Ctx", &i_2fa7a9f, Concurrency::safe, 0},
{"nppiColorToGray_8u_AC4C1R_Ctx", &i_481f376, Concurrency::safe, 0},
{"nppiColorToGray_8u_C3C1R_Ctx", &i_f5799fc, Concurrency::safe, 0},
{"nppiColorToGray_8u_C4C1R_Ctx", &i_2fa7a9f, Concurrency::safe, 0},
{"nppiColorTwist32fC_16f_C4IR_Ctx", &i_a72b921, Concurrency::safe, 0},
{"nppiColorTwist32fC_16f_C4R_Ctx", &i_ed7485e, Concurrency::safe, 0},
{"nppiColorTwist32fC_8u_C4IR_Ctx", &i_a72b921, Concurrency::safe, 0},
{"nppiColorTwist32fC_8u_C4R_Ctx", &i_ed7485e, Concurrency::safe, 0},
{"nppiColorTwist32f_16f_C1IR_Ctx", &i_1357d1c, Concurrency::safe, 0},
{"nppiColorTwist32f_16f_C1R_Ctx", &i_721d60d, Concurrency::safe, 0},
{"nppiColorTwist32f_16f_C2IR_Ctx", &i_b28077e, Concurrency::safe, 0},
{"nppiColorTwist32f_16f_C2R_Ctx", &i_cdfb422, Concurrency::safe, 0},
{"nppiColorTwist32f_16f_C3IR_Ctx", &i_0e04313, Concurrency::safe, 0},
{"nppiColorTwist32f_16f_C3R_Ctx", &i_8fd5fe2, Concurrency::safe, 0},
{"nppiColorTwist32f_16f_C4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist32f_16f_C4R_Ctx", &i_2e18c05, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_AC4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_AC4R_Ctx", &i_4f30911, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_C1IR_Ctx", &i_1357d1c, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_C1R_Ctx", &i_721d60d, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_C2IR_Ctx", &i_b28077e, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_C2R_Ctx", &i_cdfb422, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_C3IR_Ctx", &i_0e04313, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_C3R_Ctx", &i_8fd5fe2, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_IP3R_Ctx", &i_a49750f, Concurrency::safe, 0},
{"nppiColorTwist32f_16s_P3R_Ctx", &i_e690d58, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_AC4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_AC4R_Ctx", &i_4f30911, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_C1IR_Ctx", &i_1357d1c, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_C1R_Ctx", &i_721d60d, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_C2IR_Ctx", &i_b28077e, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_C2R_Ctx", &i_cdfb422, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_C3IR_Ctx", &i_0e04313, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_C3R_Ctx", &i_8fd5fe2, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_IP3R_Ctx", &i_a49750f, Concurrency::safe, 0},
{"nppiColorTwist32f_16u_P3R_Ctx", &i_e690d58, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_AC4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_AC4R_Ctx", &i_4f30911, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_C1IR_Ctx", &i_1357d1c, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_C1R_Ctx", &i_721d60d, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_C2IR_Ctx", &i_b28077e, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_C2R_Ctx", &i_cdfb422, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_C3IR_Ctx", &i_0e04313, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_C3R_Ctx", &i_8fd5fe2, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_C4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_C4R_Ctx", &i_2e18c05, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_IP3R_Ctx", &i_a49750f, Concurrency::safe, 0},
{"nppiColorTwist32f_8s_P3R_Ctx", &i_e690d58, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_AC4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_AC4R_Ctx", &i_4f30911, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_C1IR_Ctx", &i_1357d1c, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_C1R_Ctx", &i_721d60d, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_C2IR_Ctx", &i_b28077e, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_C2R_Ctx", &i_cdfb422, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_C3IR_Ctx", &i_0e04313, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_C3R_Ctx", &i_8fd5fe2, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_C4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_C4R_Ctx", &i_2e18c05, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_IP3R_Ctx", &i_a49750f, Concurrency::safe, 0},
{"nppiColorTwist32f_8u_P3R_Ctx", &i_e690d58, Concurrency::safe, 0},
{"nppiColorTwistBatch32fC_16f_C4IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32fC_16f_C4R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32fC_8u_C4IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32fC_8u_C4R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_16f_C1IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_16f_C1R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_16f_C3IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_16f_C3R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_16f_C4IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_16f_C4R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_8u_AC4IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_8u_AC4R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_8u_C1IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_8u_C1R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_8u_C3IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_8u_C3R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_8u_C4IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch32f_8u_C4R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32fC_C4IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32fC_C4R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32f_AC4IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32f_AC4R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32f_C1IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32f_C1R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32f_C3IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32f_C3R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32f_C4IR_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwistBatch_32f_C4R_Ctx", &i_f9fca4f, Concurrency::unproven, 0},
{"nppiColorTwist_32fC_C4IR_Ctx", &i_a72b921, Concurrency::safe, 0},
{"nppiColorTwist_32fC_C4R_Ctx", &i_ed7485e, Concurrency::safe, 0},
{"nppiColorTwist_32f_AC4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist_32f_AC4R_Ctx", &i_4f30911, Concurrency::safe, 0},
{"nppiColorTwist_32f_C1IR_Ctx", &i_1357d1c, Concurrency::safe, 0},
{"nppiColorTwist_32f_C1R_Ctx", &i_721d60d, Concurrency::safe, 0},
{"nppiColorTwist_32f_C2IR_Ctx", &i_b28077e, Concurrency::safe, 0},
{"nppiColorTwist_32f_C2R_Ctx", &i_cdfb422, Concurrency::safe, 0},
{"nppiColorTwist_32f_C3IR_Ctx", &i_0e04313, Concurrency::safe, 0},
{"nppiColorTwist_32f_C3R_Ctx", &i_8fd5fe2, Concurrency::safe, 0},
{"nppiColorTwist_32f_C4IR_Ctx", &i_8e786e9, Concurrency::safe, 0},
{"nppiColorTwist_32f_C4R_Ctx", &i_2e18c05, Concurrency::safe, 0},
{"nppiColorTwist_32f_IP3R_Ctx", &i_a49750f, Concurrency::safe, 0},
{"nppiColorTwist_32f_P3R_Ctx", &i_e690d58, Concurrency::safe, 0},
{"nppiCompColorKey_8u_C1R_Ctx", &i_5d6771d, Concurrency::safe, 0},
{"nppiCompColorKey_8u_C3R_Ctx", &i_97b8c4a, Concurrency::safe, 0},
{"nppiCompColorKey_8u_C4R_Ctx", &i_ab10aee, Concurrency::safe, 0},
{"nppiCompareC_16s_AC4R_Ctx", &i_4276c69, Concurrency::safe, 0},
{"nppiCompareC_16s_C1R_Ctx", &i_7219988, Concurrency::safe, 0},
{"nppiCompareC_16s_C3R_Ctx", &i_38ef3e2, Concurrency::safe, 0},
{"nppiCompareC_16s_C4R_Ctx", &i_1fa086d, Concurrency::safe, 0},
{"nppiCompareC_16u_AC4R_Ctx", &i_4276c69, Concurrency::safe, 0},
{"nppiCompareC_16u_C1R_Ctx", &i_7219988, Concurrency::safe, 0},
{"nppiCompareC_16u_C3R_Ctx", &i_38ef3e2, Concurrency::safe, 0},
{"nppiCompareC_16u_C4R_Ctx", &i_1fa086d, Concurrency::safe, 0},
{"nppiCompareC_32f_AC4R_Ctx", &i_4276c69, Concurrency::safe, 0},
{"nppiCompareC_32f_C1R_Ctx", &i_7219988, Concurrency::safe, 0},
{"nppiCompareC_32f_C3R_Ctx", &i_38ef3e2, Concurrency::safe, 0},
{"nppiCompareC_32f_C4R_Ctx", &i_1fa086d, Concurrency::safe, 0},
{"nppiCompareC_8u_AC4R_Ctx", &i_4276c69, Concurrency::safe, 0},
{"nppiCompareC_8u_C1R_Ctx", &i_7219988, Concurrency::safe, 0},
{"nppiCompareC_8u_C3R_Ctx", &i_38ef3e2, Concurrency::safe, 0},
{"nppiCompareC_8u_C4R_Ctx", &i_1fa086d, Concurrency::safe, 0},
{"nppiCompareEqualEpsC_32f_AC4R_Ctx", &i_c83826d, Concurrency::safe, 0},
{"nppiCompareEqualEpsC_32f_C1R_Ctx", &i_2955062, Concurrency::safe, 0},
{"nppiCompareEqualEpsC_32f_C3R_Ctx", &i_28e64ac, Concurrency::safe, 0},
{"nppiCompareEqualEpsC_32f_C4R_Ctx", &i_eaa3e9c, Concurrency::safe, 0},
{"nppiCompareEqualEps_32f_AC4R_Ctx", &i_b05cbab, Concurrency::safe, 0},
{"nppiCompareEqualEps_32f_C1R_Ctx", &i_8862475, Concurrency::safe, 0},
{"nppiCompareEqualEps_32f_C3R_Ctx", &i_d32b6d1, Concurrency::safe, 0},
{"nppiCompareEqualEps_32f_C4R_Ctx", &i_520dabf, Concurrency::safe, 0},
{"nppiCompare_16s_AC4R_Ctx", &i_646b434, Concurrency::safe, 0},
{"nppiCompare_16s_C1R_Ctx", &i_d83c165, Concurrency::safe, 0},
{"nppiCompare_16s_C3R_Ctx", &i_0b9adfd, Concurrency::safe, 0},
{"nppiCompare_16s_C4R_Ctx", &i_3b60c9e, Concurrency::safe, 0},
{"nppiCompare_16u_AC4R_Ctx", &i_646b434, Concurrency::safe, 0},
{"nppiCompare_16u_C1R_Ctx", &i_d83c165, Concurrency::safe, 0},
{"nppiCompare_16u_C3R_Ctx", &i_0b9adfd, Concurrency::safe, 0},
{"nppiCompare_16u_C4R_Ctx", &i_3b60c9e, Concurrency::safe, 0},
{"nppiCompare_32f_AC4R_Ctx", &i_646b434, Concurrency::safe, 0},
{"nppiCompare_32f_C1R_Ctx", &i_d83c165, Concurrency::safe, 0},
{"nppiCompare_32f_C3R_Ctx", &i_0b9adfd, Concurrency::safe, 0},
{"nppiCompare_32f_C4R_Ctx", &i_3b60c9e, Concurrency::safe, 0},
{"nppiCompare_8u_AC4R_Ctx", &i_646b434, Concurrency::safe, 0},
{"nppiCompare_8u_C1R_Ctx", &i_d83c165, Concurrency::safe, 0},
{"nppiCompare_8u_C3R_Ctx", &i_0b9adfd, Concurrency::safe, 0},
{"nppiCompare_8u_C4R_Ctx", &i_3b60c9e, Concurrency::safe, 0},
{"nppiCompressMarkerLabelsUFBatch_32u_C1IR_Advanced_Ctx", &i_adac653, Concurrency::unsafe, 0},
{"nppiCompressMarkerLabelsUFBatch_32u_C1IR_Ctx", &i_b38dd7b, Concurrency::unsafe, 0},
{"nppiCompressMarkerLabelsUF_32u_C1IR_Ctx", &i_94ede97, Concurrency::unsafe, 0},
{"nppiCompressedMarkerLabelsUFContoursGenerateGeometryLists_C1R_Ctx", &i_37cfa99, Concurrency::unsafe, 0},
{"nppiCompressedMarkerLabelsUFInfo_32u_C1R_Ctx", &i_41905b2, Concurrency::unsafe, 0},
{"nppiContoursImageMarchingSquaresInterpolation_32f_C1R_Ctx", &i_c50a5ce, Concurrency::unsafe, 0},
{"nppiContoursImageMarchingSquaresInterpolation_64f_C1R_Ctx", &i_c50a5ce, Concurrency::unsafe, 0},
{"nppiConvert_16f32f_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_16f32f_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16f32f_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_16f32f_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_16s16u_C1Rs_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16s32f_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_16s32f_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16s32f_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_16s32f_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_16s32s_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_16s32s_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16s32s_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_16s32s_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_16s32u_C1Rs_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16s8s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_16s8u_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_16s8u_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16s8u_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_16s8u_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_16u16s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_16u32f_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_16u32f_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16u32f_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_16u32f_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_16u32s_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_16u32s_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16u32s_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_16u32s_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_16u32u_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16u8s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_16u8u_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_16u8u_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_16u8u_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_16u8u_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_32f16f_AC4R_Ctx", &i_996d41b, Concurrency::safe, 0},
{"nppiConvert_32f16f_C1R_Ctx", &i_726be07, Concurrency::safe, 0},
{"nppiConvert_32f16f_C3R_Ctx", &i_7cfb6a0, Concurrency::safe, 0},
{"nppiConvert_32f16f_C4R_Ctx", &i_c36e49f, Concurrency::safe, 0},
{"nppiConvert_32f16s_AC4R_Ctx", &i_996d41b, Concurrency::safe, 0},
{"nppiConvert_32f16s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32f16s_C1R_Ctx", &i_726be07, Concurrency::safe, 0},
{"nppiConvert_32f16s_C3R_Ctx", &i_7cfb6a0, Concurrency::safe, 0},
{"nppiConvert_32f16s_C4R_Ctx", &i_c36e49f, Concurrency::safe, 0},
{"nppiConvert_32f16u_AC4R_Ctx", &i_996d41b, Concurrency::safe, 0},
{"nppiConvert_32f16u_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32f16u_C1R_Ctx", &i_726be07, Concurrency::safe, 0},
{"nppiConvert_32f16u_C3R_Ctx", &i_7cfb6a0, Concurrency::safe, 0},
{"nppiConvert_32f16u_C4R_Ctx", &i_c36e49f, Concurrency::safe, 0},
{"nppiConvert_32f32s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32f32u_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32f8s_AC4R_Ctx", &i_996d41b, Concurrency::safe, 0},
{"nppiConvert_32f8s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32f8s_C1R_Ctx", &i_726be07, Concurrency::safe, 0},
{"nppiConvert_32f8s_C3R_Ctx", &i_7cfb6a0, Concurrency::safe, 0},
{"nppiConvert_32f8s_C4R_Ctx", &i_c36e49f, Concurrency::safe, 0},
{"nppiConvert_32f8u_AC4R_Ctx", &i_996d41b, Concurrency::safe, 0},
{"nppiConvert_32f8u_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32f8u_C1R_Ctx", &i_726be07, Concurrency::safe, 0},
{"nppiConvert_32f8u_C3R_Ctx", &i_7cfb6a0, Concurrency::safe, 0},
{"nppiConvert_32f8u_C4R_Ctx", &i_c36e49f, Concurrency::safe, 0},
{"nppiConvert_32s16s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32s16u_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32s32f_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_32s32u_C1Rs_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_32s8s_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_32s8s_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_32s8s_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_32s8s_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_32s8u_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_32s8u_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_32s8u_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_32s8u_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_32u16s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32u16u_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32u32f_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_32u32s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32u8s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_32u8u_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiConvert_8s16s_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8s16u_C1Rs_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8s32f_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_8s32f_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8s32f_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_8s32f_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_8s32s_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_8s32s_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8s32s_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_8s32s_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_8s32u_C1Rs_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8s8u_C1Rs_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8u16s_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_8u16s_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8u16s_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_8u16s_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_8u16u_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_8u16u_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8u16u_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_8u16u_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_8u32f_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_8u32f_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8u32f_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_8u32f_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_8u32s_AC4R_Ctx", &i_7c26b9c, Concurrency::safe, 0},
{"nppiConvert_8u32s_C1R_Ctx", &i_f6402fe, Concurrency::safe, 0},
{"nppiConvert_8u32s_C3R_Ctx", &i_c5d7a99, Concurrency::safe, 0},
{"nppiConvert_8u32s_C4R_Ctx", &i_b22b075, Concurrency::safe, 0},
{"nppiConvert_8u8s_C1RSfs_Ctx", &i_fd31a62, Concurrency::safe, 0},
{"nppiCopyConstBorder_16s_AC4R_Ctx", &i_430db3b, Concurrency::safe, 0},
{"nppiCopyConstBorder_16s_C1R_Ctx", &i_4040a6b, Concurrency::safe, 0},
{"nppiCopyConstBorder_16s_C3R_Ctx", &i_fefefdf, Concurrency::safe, 0},
{"nppiCopyConstBorder_16s_C4R_Ctx", &i_7a81bd0, Concurrency::safe, 0},
{"nppiCopyConstBorder_16u_AC4R_Ctx", &i_430db3b, Concurrency::safe, 0},
{"nppiCopyConstBorder_16u_C1R_Ctx", &i_4040a6b, Concurrency::safe, 0},
{"nppiCopyConstBorder_16u_C3R_Ctx", &i_fefefdf, Concurrency::safe, 0},
{"nppiCopyConstBorder_16u_C4R_Ctx", &i_7a81bd0, Concurrency::safe, 0},
{"nppiCopyConstBorder_32f_AC4R_Ctx", &i_430db3b, Concurrency::safe, 0},
{"nppiCopyConstBorder_32f_C1R_Ctx", &i_4040a6b, Concurrency::safe, 0},
{"nppiCopyConstBorder_32f_C3R_Ctx", &i_fefefdf, Concurrency::safe, 0},
{"nppiCopyConstBorder_32f_C4R_Ctx", &i_7a81bd0, Concurrency::safe, 0},
{"nppiCopyConstBorder_32s_AC4R_Ctx", &i_430db3b, Concurrency::safe, 0},
{"nppiCopyConstBorder_32s_C1R_Ctx", &i_4040a6b, Concurrency::safe, 0},
{"nppiCopyConstBorder_32s_C3R_Ctx", &i_fefefdf, Concurrency::safe, 0},
{"nppiCopyConstBorder_32s_C4R_Ctx", &i_7a81bd0, Concurrency::safe, 0},
{"nppiCopyConstBorder_8u_AC4R_Ctx", &i_430db3b, Concurrency::safe, 0},
{"nppiCopyConstBorder_8u_C1R_Ctx", &i_4040a6b, Concurrency::safe, 0},
{"nppiCopyConstBorder_8u_C3R_Ctx", &i_fefefdf, Concurrency::safe, 0},
{"nppiCopyConstBorder_8u_C4R_Ctx", &i_7a81bd0, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_16s_AC4R_Ctx", &i_2c1e63f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_16s_C1R_Ctx", &i_47c774f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_16s_C3R_Ctx", &i_fecb383, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_16s_C4R_Ctx", &i_bda48d2, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_16u_AC4R_Ctx", &i_2c1e63f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_16u_C1R_Ctx", &i_47c774f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_16u_C3R_Ctx", &i_fecb383, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_16u_C4R_Ctx", &i_bda48d2, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_32f_AC4R_Ctx", &i_2c1e63f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_32f_C1R_Ctx", &i_47c774f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_32f_C3R_Ctx", &i_fecb383, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_32f_C4R_Ctx", &i_bda48d2, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_32s_AC4R_Ctx", &i_2c1e63f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_32s_C1R_Ctx", &i_47c774f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_32s_C3R_Ctx", &i_fecb383, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_32s_C4R_Ctx", &i_bda48d2, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_8u_AC4R_Ctx", &i_2c1e63f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_8u_C1R_Ctx", &i_47c774f, Concurrency::safe, 0},
{"nppiCopyReplicateBorder_8u_C3R_Ctx", &i_39b68e3, Concurrency::unproven, 0},
{"nppiCopyReplicateBorder_8u_C4R_Ctx", &i_bda48d2, Concurrency::safe, 0},
{"nppiCopySubpix_16s_AC4R_Ctx", &i_a5c405d, Concurrency::safe, 0},
{"nppiCopySubpix_16s_C1R_Ctx", &i_63638e1, Concurrency::safe, 0},
{"nppiCopySubpix_16s_C3R_Ctx", &i_d1f3377, Concurrency::safe, 0},
{"nppiCopySubpix_16s_C4R_Ctx", &i_7907b37, Concurrency::safe, 0},
{"nppiCopySubpix_16u_AC4R_Ctx", &i_a5c405d, Concurrency::safe, 0},
{"nppiCopySubpix_16u_C1R_Ctx", &i_63638e1, Concurrency::safe, 0},
{"nppiCopySubpix_16u_C3R_Ctx", &i_d1f3377, Concurrency::safe, 0},
{"nppiCopySubpix_16u_C4R_Ctx", &i_7907b37, Concurrency::safe, 0},
{"nppiCopySubpix_32f_AC4R_Ctx", &i_a5c405d, Concurrency::safe, 0},
{"nppiCopySubpix_32f_C1R_Ctx", &i_63638e1, Concurrency::safe, 0},
{"nppiCopySubpix_32f_C3R_Ctx", &i_d1f3377, Concurrency::safe, 0},
{"nppiCopySubpix_32f_C4R_Ctx", &i_7907b37, Concurrency::safe, 0},
{"nppiCopySubpix_32s_AC4R_Ctx", &i_a5c405d, Concurrency::safe, 0},
{"nppiCopySubpix_32s_C1R_Ctx", &i_63638e1, Concurrency::safe, 0},
{"nppiCopySubpix_32s_C3R_Ctx", &i_d1f3377, Concurrency::safe, 0},
{"nppiCopySubpix_32s_C4R_Ctx", &i_7907b37, Concurrency::safe, 0},
{"nppiCopySubpix_8u_AC4R_Ctx", &i_a5c405d, Concurrency::safe, 0},
{"nppiCopySubpix_8u_C1R_Ctx", &i_63638e1, Concurrency::safe, 0},
{"nppiCopySubpix_8u_C3R_Ctx", &i_d1f3377, Concurrency::safe, 0},
{"nppiCopySubpix_8u_C4R_Ctx", &i_7907b37, Concurrency::safe, 0},
{"nppiCopyWrapBorder_16s_AC4R_Ctx", &i_0fdb28b, Concurrency::safe, 0},
{"nppiCopyWrapBorder_16s_C1R_Ctx", &i_e68c29d, Concurrency::safe, 0},
{"nppiCopyWrapBorder_16s_C3R_Ctx", &i_d5b8581, Concurrency::safe, 0},
{"nppiCopyWrapBorder_16s_C4R_Ctx", &i_d0d8bcc, Concurrency::safe, 0},
{"nppiCopyWrapBorder_16u_AC4R_Ctx", &i_0fdb28b, Concurrency::safe, 0},
{"nppiCopyWrapBorder_16u_C1R_Ctx", &i_e68c29d, Concurrency::safe, 0},
{"nppiCopyWrapBorder_16u_C3R_Ctx", &i_d5b8581, Concurrency::safe, 0},
{"nppiCopyWrapBorder_16u_C4R_Ctx", &i_d0d8bcc, Concurrency::safe, 0},
{"nppiCopyWrapBorder_32f_AC4R_Ctx", &i_0fdb28b, Concurrency::safe, 0},
{"nppiCopyWrapBorder_32f_C1R_Ctx", &i_e68c29d, Concurrency::safe, 0},
{"nppiCopyWrapBorder_32f_C3R_Ctx", &i_d5b8581, Concurrency::safe, 0},
{"nppiCopyWrapBorder_32f_C4R_Ctx", &i_d0d8bcc, Concurrency::safe, 0},
{"nppiCopyWrapBorder_32s_AC4R_Ctx", &i_0fdb28b, Concurrency::safe, 0},
{"nppiCopyWrapBorder_32s_C1R_Ctx", &i_e68c29d, Concurrency::safe, 0},
{"nppiCopyWrapBorder_32s_C3R_Ctx", &i_d5b8581, Concurrency::safe, 0},
{"nppiCopyWrapBorder_32s_C4R_Ctx", &i_d0d8bcc, Concurrency::safe, 0},
{"nppiCopyWrapBorder_8u_AC4R_Ctx", &i_0fdb28b, Concurrency::safe, 0},
{"nppiCopyWrapBorder_8u_C1R_Ctx", &i_e68c29d, Concurrency::safe, 0},
{"nppiCopyWrapBorder_8u_C3R_Ctx", &i_d5b8581, Concurrency::safe, 0},
{"nppiCopyWrapBorder_8u_C4R_Ctx", &i_d0d8bcc, Concurrency::safe, 0},
{"nppiCopy_16f_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_16f_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_16f_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_16s_AC4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_16s_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_16s_C1C3R_Ctx", &i_51a2852, Concurrency::safe, 0},
{"nppiCopy_16s_C1C4R_Ctx", &i_258f5ff, Concurrency::safe, 0},
{"nppiCopy_16s_C1MR_Ctx", &i_55f4844, Concurrency::safe, 0},
{"nppiCopy_16s_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_16s_C3C1R_Ctx", &i_7f91c6c, Concurrency::safe, 0},
{"nppiCopy_16s_C3CR_Ctx", &i_3fa87af, Concurrency::safe, 0},
{"nppiCopy_16s_C3MR_Ctx", &i_65f880d, Concurrency::safe, 0},
{"nppiCopy_16s_C3P3R_Ctx", &i_2a0e352, Concurrency::safe, 0},
{"nppiCopy_16s_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_16s_C4C1R_Ctx", &i_b452560, Concurrency::safe, 0},
{"nppiCopy_16s_C4CR_Ctx", &i_fbd0629, Concurrency::safe, 0},
{"nppiCopy_16s_C4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_16s_C4P4R_Ctx", &i_8ecd87f, Concurrency::safe, 0},
{"nppiCopy_16s_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_16s_P3C3R_Ctx", &i_4f4e925, Concurrency::safe, 0},
{"nppiCopy_16s_P4C4R_Ctx", &i_cb8ac52, Concurrency::safe, 0},
{"nppiCopy_16sc_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_16sc_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_16sc_C2R_Ctx", &i_1680fda, Concurrency::safe, 0},
{"nppiCopy_16sc_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_16sc_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_16u_AC4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_16u_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_16u_C1C3R_Ctx", &i_51a2852, Concurrency::safe, 0},
{"nppiCopy_16u_C1C4R_Ctx", &i_258f5ff, Concurrency::safe, 0},
{"nppiCopy_16u_C1MR_Ctx", &i_55f4844, Concurrency::safe, 0},
{"nppiCopy_16u_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_16u_C3C1R_Ctx", &i_7f91c6c, Concurrency::safe, 0},
{"nppiCopy_16u_C3CR_Ctx", &i_3fa87af, Concurrency::safe, 0},
{"nppiCopy_16u_C3MR_Ctx", &i_65f880d, Concurrency::safe, 0},
{"nppiCopy_16u_C3P3R_Ctx", &i_2a0e352, Concurrency::safe, 0},
{"nppiCopy_16u_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_16u_C4C1R_Ctx", &i_b452560, Concurrency::safe, 0},
{"nppiCopy_16u_C4CR_Ctx", &i_fbd0629, Concurrency::safe, 0},
{"nppiCopy_16u_C4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_16u_C4P4R_Ctx", &i_8ecd87f, Concurrency::safe, 0},
{"nppiCopy_16u_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_16u_P3C3R_Ctx", &i_4f4e925, Concurrency::safe, 0},
{"nppiCopy_16u_P4C4R_Ctx", &i_cb8ac52, Concurrency::safe, 0},
{"nppiCopy_32f_AC4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_32f_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_32f_C1C2R_Ctx", &i_fa85372, Concurrency::safe, 0},
{"nppiCopy_32f_C1C3R_Ctx", &i_51a2852, Concurrency::safe, 0},
{"nppiCopy_32f_C1C4R_Ctx", &i_258f5ff, Concurrency::safe, 0},
{"nppiCopy_32f_C1MR_Ctx", &i_55f4844, Concurrency::safe, 0},
{"nppiCopy_32f_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_32f_C2C1R_Ctx", &i_5e3dee9, Concurrency::safe, 0},
{"nppiCopy_32f_C3C1R_Ctx", &i_7f91c6c, Concurrency::safe, 0},
{"nppiCopy_32f_C3CR_Ctx", &i_3fa87af, Concurrency::safe, 0},
{"nppiCopy_32f_C3MR_Ctx", &i_65f880d, Concurrency::safe, 0},
{"nppiCopy_32f_C3P3R_Ctx", &i_2a0e352, Concurrency::safe, 0},
{"nppiCopy_32f_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_32f_C4C1R_Ctx", &i_b452560, Concurrency::safe, 0},
{"nppiCopy_32f_C4CR_Ctx", &i_fbd0629, Concurrency::safe, 0},
{"nppiCopy_32f_C4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_32f_C4P4R_Ctx", &i_8ecd87f, Concurrency::safe, 0},
{"nppiCopy_32f_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_32f_P3C3R_Ctx", &i_4f4e925, Concurrency::safe, 0},
{"nppiCopy_32f_P4C4R_Ctx", &i_cb8ac52, Concurrency::safe, 0},
{"nppiCopy_32fc_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_32fc_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_32fc_C2R_Ctx", &i_1680fda, Concurrency::safe, 0},
{"nppiCopy_32fc_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_32fc_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_32s_AC4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_32s_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_32s_C1C3R_Ctx", &i_51a2852, Concurrency::safe, 0},
{"nppiCopy_32s_C1C4R_Ctx", &i_258f5ff, Concurrency::safe, 0},
{"nppiCopy_32s_C1MR_Ctx", &i_55f4844, Concurrency::safe, 0},
{"nppiCopy_32s_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_32s_C3C1R_Ctx", &i_7f91c6c, Concurrency::safe, 0},
{"nppiCopy_32s_C3CR_Ctx", &i_3fa87af, Concurrency::safe, 0},
{"nppiCopy_32s_C3MR_Ctx", &i_65f880d, Concurrency::safe, 0},
{"nppiCopy_32s_C3P3R_Ctx", &i_2a0e352, Concurrency::safe, 0},
{"nppiCopy_32s_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_32s_C4C1R_Ctx", &i_b452560, Concurrency::safe, 0},
{"nppiCopy_32s_C4CR_Ctx", &i_fbd0629, Concurrency::safe, 0},
{"nppiCopy_32s_C4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_32s_C4P4R_Ctx", &i_8ecd87f, Concurrency::safe, 0},
{"nppiCopy_32s_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_32s_P3C3R_Ctx", &i_4f4e925, Concurrency::safe, 0},
{"nppiCopy_32s_P4C4R_Ctx", &i_cb8ac52, Concurrency::safe, 0},
{"nppiCopy_32sc_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_32sc_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_32sc_C2R_Ctx", &i_1680fda, Concurrency::safe, 0},
{"nppiCopy_32sc_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_32sc_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_8s_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_8s_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_8s_C2R_Ctx", &i_1680fda, Concurrency::safe, 0},
{"nppiCopy_8s_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_8s_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_8u_AC4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_8u_AC4R_Ctx", &i_2e22b59, Concurrency::safe, 0},
{"nppiCopy_8u_C1C3R_Ctx", &i_51a2852, Concurrency::safe, 0},
{"nppiCopy_8u_C1C4R_Ctx", &i_258f5ff, Concurrency::safe, 0},
{"nppiCopy_8u_C1MR_Ctx", &i_55f4844, Concurrency::safe, 0},
{"nppiCopy_8u_C1R_Ctx", &i_f6b1dbf, Concurrency::safe, 0},
{"nppiCopy_8u_C3C1R_Ctx", &i_7f91c6c, Concurrency::safe, 0},
{"nppiCopy_8u_C3CR_Ctx", &i_3fa87af, Concurrency::safe, 0},
{"nppiCopy_8u_C3MR_Ctx", &i_65f880d, Concurrency::safe, 0},
{"nppiCopy_8u_C3P3R_Ctx", &i_2a0e352, Concurrency::safe, 0},
{"nppiCopy_8u_C3R_Ctx", &i_4dfec8f, Concurrency::safe, 0},
{"nppiCopy_8u_C4C1R_Ctx", &i_b452560, Concurrency::safe, 0},
{"nppiCopy_8u_C4CR_Ctx", &i_fbd0629, Concurrency::safe, 0},
{"nppiCopy_8u_C4MR_Ctx", &i_0a95205, Concurrency::safe, 0},
{"nppiCopy_8u_C4P4R_Ctx", &i_8ecd87f, Concurrency::safe, 0},
{"nppiCopy_8u_C4R_Ctx", &i_51ffad4, Concurrency::safe, 0},
{"nppiCopy_8u_P3C3R_Ctx", &i_4f4e925, Concurrency::safe, 0},
{"nppiCopy_8u_P4C4R_Ctx", &i_cb8ac52, Concurrency::safe, 0},
{"nppiCountInRange_32f_AC4R_Ctx", &i_1431d34, Concurrency::safe, 0, {"nppiCountInRangeGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiCountInRange_32f_C1R_Ctx", &i_89c694c, Concurrency::safe, 0, {"nppiCountInRangeGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiCountInRange_32f_C3R_Ctx", &i_16f28f6, Concurrency::safe, 0, {"nppiCountInRangeGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiCountInRange_8u_AC4R_Ctx", &i_1431d34, Concurrency::safe, 0, {"nppiCountInRangeGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiCountInRange_8u_C1R_Ctx", &i_89c694c, Concurrency::safe, 0, {"nppiCountInRangeGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiCountInRange_8u_C3R_Ctx", &i_16f28f6, Concurrency::safe, 0, {"nppiCountInRangeGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiCrossCorrFull_NormLevelAdvanced_16u32f_C1R_Ctx", &i_b4d5161, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_16u32f_C1R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_16u32f_C3R_Ctx", &i_443585d, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_16u32f_C3R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_16u32f_C4R_Ctx", &i_d24ea53, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_16u32f_C4R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_32f_C1R_Ctx", &i_b4d5161, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_32f_C1R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_32f_C3R_Ctx", &i_443585d, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_32f_C3R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_32f_C4R_Ctx", &i_d24ea53, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_32f_C4R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_64f_C1R_Ctx", &i_b4d5161, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_64f_C1R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_64f_C3R_Ctx", &i_443585d, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_64f_C3R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_64f_C4R_Ctx", &i_d24ea53, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_64f_C4R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_8s32f_C1R_Ctx", &i_b4d5161, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8s32f_C1R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_8s32f_C3R_Ctx", &i_443585d, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8s32f_C3R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_8s32f_C4R_Ctx", &i_d24ea53, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8s32f_C4R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_8u32f_C1R_Ctx", &i_b4d5161, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u32f_C1R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_8u32f_C3R_Ctx", &i_443585d, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u32f_C3R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevelAdvanced_8u32f_C4R_Ctx", &i_d24ea53, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u32f_C4R_Ctx", "nppiCrossCorrFull_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrFull_NormLevel_16u32f_AC4R_Ctx", &i_897e66f, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_16u32f_AC4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_16u32f_C1R_Ctx", &i_7913f83, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_16u32f_C1R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_16u32f_C3R_Ctx", &i_48dcc6b, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_16u32f_C3R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_16u32f_C4R_Ctx", &i_8b722ae, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_16u32f_C4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_32f_AC4R_Ctx", &i_897e66f, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_32f_C1R_Ctx", &i_7913f83, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_32f_C3R_Ctx", &i_48dcc6b, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_32f_C4R_Ctx", &i_8b722ae, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_64f_AC4R_Ctx", &i_897e66f, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_64f_AC4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_64f_C1R_Ctx", &i_076599f, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_64f_C1R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_64f_C3R_Ctx", &i_48dcc6b, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_64f_C3R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_64f_C4R_Ctx", &i_8b722ae, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_64f_C4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8s32f_AC4R_Ctx", &i_897e66f, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8s32f_AC4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8s32f_C1R_Ctx", &i_076599f, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8s32f_C1R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8s32f_C3R_Ctx", &i_48dcc6b, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8s32f_C3R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8s32f_C4R_Ctx", &i_8b722ae, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8s32f_C4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8u32f_AC4R_Ctx", &i_897e66f, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u32f_AC4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8u32f_C1R_Ctx", &i_7913f83, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u32f_C1R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8u32f_C3R_Ctx", &i_48dcc6b, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u32f_C3R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8u32f_C4R_Ctx", &i_8b722ae, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u32f_C4R_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8u_AC4RSfs_Ctx", &i_f13cecf, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u_AC4RSfs_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8u_C1RSfs_Ctx", &i_d9b3c40, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u_C1RSfs_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8u_C3RSfs_Ctx", &i_98f0812, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u_C3RSfs_Ctx"}},
{"nppiCrossCorrFull_NormLevel_8u_C4RSfs_Ctx", &i_09f059a, Concurrency::safe, 0, {"nppiFullNormLevelGetBufferHostSize_8u_C4RSfs_Ctx"}},
{"nppiCrossCorrFull_Norm_16u32f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_16u32f_C1R_Ctx", &i_a74c564, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_16u32f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_16u32f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_32f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_32f_C1R_Ctx", &i_a74c564, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_32f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_32f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_64f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_64f_C1R_Ctx", &i_e72902a, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_64f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_64f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8s32f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8s32f_C1R_Ctx", &i_e72902a, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8s32f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8s32f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8u32f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8u32f_C1R_Ctx", &i_a74c564, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8u32f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8u32f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8u_AC4RSfs_Ctx", &i_2c5c748, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8u_C1RSfs_Ctx", &i_6640e0b, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8u_C3RSfs_Ctx", &i_e2a77a0, Concurrency::safe, 0},
{"nppiCrossCorrFull_Norm_8u_C4RSfs_Ctx", &i_d715926, Concurrency::safe, 0},
{"nppiCrossCorrSame_NormLevelAdvanced_16u32f_C1R_Ctx", &i_a7cf135, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_16u32f_C1R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_16u32f_C3R_Ctx", &i_6c7a19f, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_16u32f_C3R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_16u32f_C4R_Ctx", &i_79e6406, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_16u32f_C4R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_32f_C1R_Ctx", &i_a7cf135, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_32f_C1R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_32f_C3R_Ctx", &i_6c7a19f, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_32f_C3R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_32f_C4R_Ctx", &i_79e6406, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_32f_C4R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_64f_C1R_Ctx", &i_a7cf135, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_64f_C1R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_64f_C3R_Ctx", &i_6c7a19f, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_64f_C3R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_64f_C4R_Ctx", &i_79e6406, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_64f_C4R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_8s32f_C1R_Ctx", &i_a7cf135, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8s32f_C1R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_8s32f_C3R_Ctx", &i_6c7a19f, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8s32f_C3R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_8s32f_C4R_Ctx", &i_79e6406, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8s32f_C4R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_8u32f_C1R_Ctx", &i_a7cf135, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u32f_C1R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_8u32f_C3R_Ctx", &i_6c7a19f, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u32f_C3R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevelAdvanced_8u32f_C4R_Ctx", &i_79e6406, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u32f_C4R_Ctx", "nppiCrossCorrSame_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrSame_NormLevel_16u32f_AC4R_Ctx", &i_1e60179, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_16u32f_AC4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_16u32f_C1R_Ctx", &i_519e8bb, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_16u32f_C1R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_16u32f_C3R_Ctx", &i_535fbc2, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_16u32f_C3R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_16u32f_C4R_Ctx", &i_0b3951d, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_16u32f_C4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_32f_AC4R_Ctx", &i_1e60179, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_32f_C1R_Ctx", &i_519e8bb, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_32f_C3R_Ctx", &i_535fbc2, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_32f_C4R_Ctx", &i_0b3951d, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_64f_AC4R_Ctx", &i_1e60179, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_64f_AC4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_64f_C1R_Ctx", &i_bc0bb6a, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_64f_C1R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_64f_C3R_Ctx", &i_535fbc2, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_64f_C3R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_64f_C4R_Ctx", &i_0b3951d, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_64f_C4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8s32f_AC4R_Ctx", &i_1e60179, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8s32f_AC4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8s32f_C1R_Ctx", &i_bc0bb6a, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8s32f_C1R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8s32f_C3R_Ctx", &i_535fbc2, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8s32f_C3R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8s32f_C4R_Ctx", &i_0b3951d, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8s32f_C4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8u32f_AC4R_Ctx", &i_1e60179, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u32f_AC4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8u32f_C1R_Ctx", &i_519e8bb, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u32f_C1R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8u32f_C3R_Ctx", &i_535fbc2, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u32f_C3R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8u32f_C4R_Ctx", &i_0b3951d, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u32f_C4R_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8u_AC4RSfs_Ctx", &i_3806753, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u_AC4RSfs_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8u_C1RSfs_Ctx", &i_f2d7c86, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u_C1RSfs_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8u_C3RSfs_Ctx", &i_8b14d1a, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u_C3RSfs_Ctx"}},
{"nppiCrossCorrSame_NormLevel_8u_C4RSfs_Ctx", &i_60d057f, Concurrency::safe, 0, {"nppiSameNormLevelGetBufferHostSize_8u_C4RSfs_Ctx"}},
{"nppiCrossCorrSame_Norm_16u32f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_16u32f_C1R_Ctx", &i_424f554, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_16u32f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_16u32f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_32f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_32f_C1R_Ctx", &i_424f554, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_32f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_32f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_64f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_64f_C1R_Ctx", &i_8f93f03, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_64f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_64f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8s32f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8s32f_C1R_Ctx", &i_8f93f03, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8s32f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8s32f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8u32f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8u32f_C1R_Ctx", &i_424f554, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8u32f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8u32f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8u_AC4RSfs_Ctx", &i_d0ddc4a, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8u_C1RSfs_Ctx", &i_cfc8e1a, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8u_C3RSfs_Ctx", &i_bfae287, Concurrency::safe, 0},
{"nppiCrossCorrSame_Norm_8u_C4RSfs_Ctx", &i_91bbf21, Concurrency::safe, 0},
{"nppiCrossCorrValid_16u32f_C1R_Ctx", &i_264b43e, Concurrency::safe, 0},
{"nppiCrossCorrValid_32f_C1R_Ctx", &i_264b43e, Concurrency::safe, 0},
{"nppiCrossCorrValid_64f_C1R_Ctx", &i_66cd529, Concurrency::safe, 0},
{"nppiCrossCorrValid_8s32f_C1R_Ctx", &i_66cd529, Concurrency::safe, 0},
{"nppiCrossCorrValid_8u32f_C1R_Ctx", &i_264b43e, Concurrency::safe, 0},
{"nppiCrossCorrValid_NormLevelAdvanced_16u32f_C1R_Ctx", &i_8c0e0de, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_16u32f_C1R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_16u32f_C3R_Ctx", &i_95a1418, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_16u32f_C3R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_16u32f_C4R_Ctx", &i_a6bc79a, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_16u32f_C4R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_32f_C1R_Ctx", &i_8c0e0de, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_32f_C1R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_32f_C3R_Ctx", &i_95a1418, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_32f_C3R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_32f_C4R_Ctx", &i_a6bc79a, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_32f_C4R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_64f_C1R_Ctx", &i_8c0e0de, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_64f_C1R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_64f_C3R_Ctx", &i_95a1418, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_64f_C3R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_64f_C4R_Ctx", &i_a6bc79a, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_64f_C4R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_8s32f_C1R_Ctx", &i_8c0e0de, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8s32f_C1R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_8s32f_C3R_Ctx", &i_95a1418, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8s32f_C3R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_8s32f_C4R_Ctx", &i_a6bc79a, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8s32f_C4R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_8u32f_C1R_Ctx", &i_8c0e0de, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u32f_C1R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_8u32f_C3R_Ctx", &i_95a1418, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u32f_C3R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevelAdvanced_8u32f_C4R_Ctx", &i_a6bc79a, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u32f_C4R_Ctx", "nppiCrossCorrValid_NormLevel_GetAdvancedScratchBufferSize"}},
{"nppiCrossCorrValid_NormLevel_16u32f_AC4R_Ctx", &i_db1a74b, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_16u32f_AC4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_16u32f_C1R_Ctx", &i_169c20d, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_16u32f_C1R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_16u32f_C3R_Ctx", &i_796d060, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_16u32f_C3R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_16u32f_C4R_Ctx", &i_0e8dc69, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_16u32f_C4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_32f_AC4R_Ctx", &i_db1a74b, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_32f_C1R_Ctx", &i_169c20d, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_32f_C3R_Ctx", &i_796d060, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_32f_C4R_Ctx", &i_0e8dc69, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_64f_AC4R_Ctx", &i_db1a74b, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_64f_AC4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_64f_C1R_Ctx", &i_2d13034, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_64f_C1R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_64f_C3R_Ctx", &i_796d060, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_64f_C3R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_64f_C4R_Ctx", &i_0e8dc69, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_64f_C4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8s32f_AC4R_Ctx", &i_db1a74b, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8s32f_AC4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8s32f_C1R_Ctx", &i_2d13034, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8s32f_C1R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8s32f_C3R_Ctx", &i_796d060, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8s32f_C3R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8s32f_C4R_Ctx", &i_0e8dc69, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8s32f_C4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8u32f_AC4R_Ctx", &i_db1a74b, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u32f_AC4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8u32f_C1R_Ctx", &i_169c20d, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u32f_C1R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8u32f_C3R_Ctx", &i_796d060, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u32f_C3R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8u32f_C4R_Ctx", &i_0e8dc69, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u32f_C4R_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8u_AC4RSfs_Ctx", &i_a3f4365, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u_AC4RSfs_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8u_C1RSfs_Ctx", &i_22a357d, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u_C1RSfs_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8u_C3RSfs_Ctx", &i_aa5cb45, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u_C3RSfs_Ctx"}},
{"nppiCrossCorrValid_NormLevel_8u_C4RSfs_Ctx", &i_77577ba, Concurrency::safe, 0, {"nppiValidNormLevelGetBufferHostSize_8u_C4RSfs_Ctx"}},
{"nppiCrossCorrValid_Norm_16u32f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_16u32f_C1R_Ctx", &i_56dacb4, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_16u32f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_16u32f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_32f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_32f_C1R_Ctx", &i_56dacb4, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_32f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_32f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_64f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_64f_C1R_Ctx", &i_66cd529, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_64f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_64f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8s32f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8s32f_C1R_Ctx", &i_66cd529, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8s32f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8s32f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8u32f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8u32f_C1R_Ctx", &i_56dacb4, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8u32f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8u32f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8u_AC4RSfs_Ctx", &i_fe4ceff, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8u_C1RSfs_Ctx", &i_c7c8811, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8u_C3RSfs_Ctx", &i_4ed22c6, Concurrency::safe, 0},
{"nppiCrossCorrValid_Norm_8u_C4RSfs_Ctx", &i_fc11d09, Concurrency::safe, 0},
{"nppiDilate3x3Border_16u_AC4R_Ctx", &i_6fc5911, Concurrency::safe, 0},
{"nppiDilate3x3Border_16u_C1R_Ctx", &i_d5ffc66, Concurrency::safe, 0},
{"nppiDilate3x3Border_16u_C3R_Ctx", &i_17dd032, Concurrency::safe, 0},
{"nppiDilate3x3Border_16u_C4R_Ctx", &i_49a425d, Concurrency::safe, 0},
{"nppiDilate3x3Border_32f_AC4R_Ctx", &i_6fc5911, Concurrency::safe, 0},
{"nppiDilate3x3Border_32f_C1R_Ctx", &i_d5ffc66, Concurrency::safe, 0},
{"nppiDilate3x3Border_32f_C3R_Ctx", &i_17dd032, Concurrency::safe, 0},
{"nppiDilate3x3Border_32f_C4R_Ctx", &i_49a425d, Concurrency::safe, 0},
{"nppiDilate3x3Border_8u_AC4R_Ctx", &i_6fc5911, Concurrency::safe, 0},
{"nppiDilate3x3Border_8u_C1R_Ctx", &i_d5ffc66, Concurrency::safe, 0},
{"nppiDilate3x3Border_8u_C3R_Ctx", &i_17dd032, Concurrency::safe, 0},
{"nppiDilate3x3Border_8u_C4R_Ctx", &i_49a425d, Concurrency::safe, 0},
{"nppiDilate3x3_16u_AC4R_Ctx", &i_c9937e9, Concurrency::safe, 0},
{"nppiDilate3x3_16u_C1R_Ctx", &i_b128d34, Concurrency::safe, 0},
{"nppiDilate3x3_16u_C3R_Ctx", &i_d578a82, Concurrency::safe, 0},
{"nppiDilate3x3_16u_C4R_Ctx", &i_98c0fa5, Concurrency::safe, 0},
{"nppiDilate3x3_32f_AC4R_Ctx", &i_c9937e9, Concurrency::safe, 0},
{"nppiDilate3x3_32f_C1R_Ctx", &i_b128d34, Concurrency::safe, 0},
{"nppiDilate3x3_32f_C3R_Ctx", &i_d578a82, Concurrency::safe, 0},
{"nppiDilate3x3_32f_C4R_Ctx", &i_98c0fa5, Concurrency::safe, 0},
{"nppiDilate3x3_64f_C1R_Ctx", &i_b128d34, Concurrency::safe, 0},
{"nppiDilate3x3_8u_AC4R_Ctx", &i_c9937e9, Concurrency::safe, 0},
{"nppiDilate3x3_8u_C1R_Ctx", &i_b128d34, Concurrency::safe, 0},
{"nppiDilate3x3_8u_C3R_Ctx", &i_d578a82, Concurrency::safe, 0},
{"nppiDilate3x3_8u_C4R_Ctx", &i_98c0fa5, Concurrency::safe, 0},
{"nppiDilateBorder_16u_AC4R_Ctx", &i_1e67ae8, Concurrency::safe, 0},
{"nppiDilateBorder_16u_C1R_Ctx", &i_d784ace, Concurrency::safe, 0},
{"nppiDilateBorder_16u_C3R_Ctx", &i_cafeb16, Concurrency::safe, 0},
{"nppiDilateBorder_16u_C4R_Ctx", &i_5bf3cde, Concurrency::safe, 0},
{"nppiDilateBorder_32f_AC4R_Ctx", &i_1e67ae8, Concurrency::safe, 0},
{"nppiDilateBorder_32f_C1R_Ctx", &i_d784ace, Concurrency::safe, 0},
{"nppiDilateBorder_32f_C3R_Ctx", &i_cafeb16, Concurrency::safe, 0},
{"nppiDilateBorder_32f_C4R_Ctx", &i_5bf3cde, Concurrency::safe, 0},
{"nppiDilateBorder_8u_AC4R_Ctx", &i_1e67ae8, Concurrency::safe, 0},
{"nppiDilateBorder_8u_C1R_Ctx", &i_d784ace, Concurrency::safe, 0},
{"nppiDilateBorder_8u_C3R_Ctx", &i_cafeb16, Concurrency::safe, 0},
{"nppiDilateBorder_8u_C4R_Ctx", &i_5bf3cde, Concurrency::safe, 0},
{"nppiDilate_16u_AC4R_Ctx", &i_9d6fe6b, Concurrency::safe, 0},
{"nppiDilate_16u_C1R_Ctx", &i_dd29f09, Concurrency::safe, 0},
{"nppiDilate_16u_C3R_Ctx", &i_0ed74b6, Concurrency::safe, 0},
{"nppiDilate_16u_C4R_Ctx", &i_b8eb601, Concurrency::safe, 0},
{"nppiDilate_32f_AC4R_Ctx", &i_9d6fe6b, Concurrency::safe, 0},
{"nppiDilate_32f_C1R_Ctx", &i_dd29f09, Concurrency::safe, 0},
{"nppiDilate_32f_C3R_Ctx", &i_0ed74b6, Concurrency::safe, 0},
{"nppiDilate_32f_C4R_Ctx", &i_b8eb601, Concurrency::safe, 0},
{"nppiDilate_8u_AC4R_Ctx", &i_9d6fe6b, Concurrency::safe, 0},
{"nppiDilate_8u_C1R_Ctx", &i_dd29f09, Concurrency::safe, 0},
{"nppiDilate_8u_C3R_Ctx", &i_0ed74b6, Concurrency::safe, 0},
{"nppiDilate_8u_C4R_Ctx", &i_b8eb601, Concurrency::safe, 0},
{"nppiDistanceTransformAbsPBA_16s16u_C1R_Ctx", &i_64e807d, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_16s32f_C1R_Ctx", &i_64e807d, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_16s64f_C1R_Ctx", &i_8287174, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_16u16u_C1R_Ctx", &i_64e807d, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_16u32f_C1R_Ctx", &i_64e807d, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_16u64f_C1R_Ctx", &i_8287174, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_32f64f_C1R_Ctx", &i_8287174, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_64f_C1R_Ctx", &i_8287174, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_8s16u_C1R_Ctx", &i_64e807d, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_8s32f_C1R_Ctx", &i_64e807d, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_8s64f_C1R_Ctx", &i_8287174, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_8u16u_C1R_Ctx", &i_64e807d, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_8u32f_C1R_Ctx", &i_64e807d, Concurrency::unsafe, 0},
{"nppiDistanceTransformAbsPBA_8u64f_C1R_Ctx", &i_8287174, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_16s16u_C1R_Ctx", &i_afce61c, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_16s32f_C1R_Ctx", &i_afce61c, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_16s64f_C1R_Ctx", &i_fbbfae7, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_16u16u_C1R_Ctx", &i_afce61c, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_16u32f_C1R_Ctx", &i_afce61c, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_16u64f_C1R_Ctx", &i_fbbfae7, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_32f64f_C1R_Ctx", &i_fbbfae7, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_64f_C1R_Ctx", &i_fbbfae7, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_8s16u_C1R_Ctx", &i_afce61c, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_8s32f_C1R_Ctx", &i_afce61c, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_8s64f_C1R_Ctx", &i_fbbfae7, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_8u16u_C1R_Ctx", &i_afce61c, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_8u32f_C1R_Ctx", &i_afce61c, Concurrency::unsafe, 0},
{"nppiDistanceTransformPBA_8u64f_C1R_Ctx", &i_fbbfae7, Concurrency::unsafe, 0},
{"nppiDivC_16f_C1IR_Ctx", &i_7f6f45f, Concurrency::safe, 0},
{"nppiDivC_16f_C1R_Ctx", &i_0efb938, Concurrency::safe, 0},
{"nppiDivC_16f_C3IR_Ctx", &i_a1a3a78, Concurrency::safe, 0},
{"nppiDivC_16f_C3R_Ctx", &i_6027b77, Concurrency::safe, 0},
{"nppiDivC_16f_C4IR_Ctx", &i_6fc25cc, Concurrency::safe, 0},
{"nppiDivC_16f_C4R_Ctx", &i_70254ef, Concurrency::safe, 0},
{"nppiDivC_16s_AC4IRSfs_Ctx", &i_a17302a, Concurrency::safe, 0},
{"nppiDivC_16s_AC4RSfs_Ctx", &i_4631c19, Concurrency::safe, 0},
{"nppiDivC_16s_C1IRSfs_Ctx", &i_34481de, Concurrency::safe, 0},
{"nppiDivC_16s_C1RSfs_Ctx", &i_c7945ab, Concurrency::safe, 0},
{"nppiDivC_16s_C3IRSfs_Ctx", &i_01e6f0e, Concurrency::safe, 0},
{"nppiDivC_16s_C3RSfs_Ctx", &i_767b58c, Concurrency::safe, 0},
{"nppiDivC_16s_C4IRSfs_Ctx", &i_39e3bcb, Concurrency::safe, 0},
{"nppiDivC_16s_C4RSfs_Ctx", &i_d1df587, Concurrency::safe, 0},
{"nppiDivC_16sc_AC4IRSfs_Ctx", &i_a17302a, Concurrency::safe, 0},
{"nppiDivC_16sc_AC4RSfs_Ctx", &i_4631c19, Concurrency::safe, 0},
{"nppiDivC_16sc_C1IRSfs_Ctx", &i_34481de, Concurrency::safe, 0},
{"nppiDivC_16sc_C1RSfs_Ctx", &i_c7945ab, Concurrency::safe, 0},
{"nppiDivC_16sc_C3IRSfs_Ctx", &i_01e6f0e, Concurrency::safe, 0},
{"nppiDivC_16sc_C3RSfs_Ctx", &i_767b58c, Concurrency::safe, 0},
{"nppiDivC_16u_AC4IRSfs_Ctx", &i_a17302a, Concurrency::safe, 0},
{"nppiDivC_16u_AC4RSfs_Ctx", &i_4631c19, Concurrency::safe, 0},
{"nppiDivC_16u_C1IRSfs_Ctx", &i_34481de, Concurrency::safe, 0},
{"nppiDivC_16u_C1RSfs_Ctx", &i_c7945ab, Concurrency::safe, 0},
{"nppiDivC_16u_C3IRSfs_Ctx", &i_01e6f0e, Concurrency::safe, 0},
{"nppiDivC_16u_C3RSfs_Ctx", &i_767b58c, Concurrency::safe, 0},
{"nppiDivC_16u_C4IRSfs_Ctx", &i_39e3bcb, Concurrency::safe, 0},
{"nppiDivC_16u_C4RSfs_Ctx", &i_d1df587, Concurrency::safe, 0},
{"nppiDivC_32f_AC4IR_Ctx", &i_17f35ed, Concurrency::safe, 0},
{"nppiDivC_32f_AC4R_Ctx", &i_862789a, Concurrency::safe, 0},
{"nppiDivC_32f_C1IR_Ctx", &i_7f6f45f, Concurrency::safe, 0},
{"nppiDivC_32f_C1R_Ctx", &i_0efb938, Concurrency::safe, 0},
{"nppiDivC_32f_C3IR_Ctx", &i_a1a3a78, Concurrency::safe, 0},
{"nppiDivC_32f_C3R_Ctx", &i_6027b77, Concurrency::safe, 0},
{"nppiDivC_32f_C4IR_Ctx", &i_6fc25cc, Concurrency::safe, 0},
{"nppiDivC_32f_C4R_Ctx", &i_70254ef, Concurrency::safe, 0},
{"nppiDivC_32fc_AC4IR_Ctx", &i_17f35ed, Concurrency::safe, 0},
{"nppiDivC_32fc_AC4R_Ctx", &i_862789a, Concurrency::safe, 0},
{"nppiDivC_32fc_C1IR_Ctx", &i_7f6f45f, Concurrency::safe, 0},
{"nppiDivC_32fc_C1R_Ctx", &i_0efb938, Concurrency::safe, 0},
{"nppiDivC_32fc_C3IR_Ctx", &i_a1a3a78, Concurrency::safe, 0},
{"nppiDivC_32fc_C3R_Ctx", &i_6027b77, Concurrency::safe, 0},
{"nppiDivC_32fc_C4IR_Ctx", &i_6fc25cc, Concurrency::safe, 0},
{"nppiDivC_32fc_C4R_Ctx", &i_70254ef, Concurrency::safe, 0},
{"nppiDivC_32s_C1IRSfs_Ctx", &i_ec6bfd6, Concurrency::safe, 0},
{"nppiDivC_32s_C1RSfs_Ctx", &i_236875a, Concurrency::safe, 0},
{"nppiDivC_32s_C3IRSfs_Ctx", &i_c345c70, Concurrency::safe, 0},
{"nppiDivC_32s_C3RSfs_Ctx", &i_0c5723e, Concurrency::safe, 0},
{"nppiDivC_32sc_AC4IRSfs_Ctx", &i_a17302a, Concurrency::safe, 0},
{"nppiDivC_32sc_AC4RSfs_Ctx", &i_4631c19, Concurrency::safe, 0},
{"nppiDivC_32sc_C1IRSfs_Ctx", &i_34481de, Concurrency::safe, 0},
{"nppiDivC_32sc_C1RSfs_Ctx", &i_c7945ab, Concurrency::safe, 0},
{"nppiDivC_32sc_C3IRSfs_Ctx", &i_01e6f0e, Concurrency::safe, 0},
{"nppiDivC_32sc_C3RSfs_Ctx", &i_767b58c, Concurrency::safe, 0},
{"nppiDivC_8u_AC4IRSfs_Ctx", &i_a17302a, Concurrency::safe, 0},
{"nppiDivC_8u_AC4RSfs_Ctx", &i_4631c19, Concurrency::safe, 0},
{"nppiDivC_8u_C1IRSfs_Ctx", &i_34481de, Concurrency::safe, 0},
{"nppiDivC_8u_C1RSfs_Ctx", &i_c7945ab, Concurrency::safe, 0},
{"nppiDivC_8u_C3IRSfs_Ctx", &i_01e6f0e, Concurrency::safe, 0},
{"nppiDivC_8u_C3RSfs_Ctx", &i_767b58c, Concurrency::safe, 0},
{"nppiDivC_8u_C4IRSfs_Ctx", &i_39e3bcb, Concurrency::safe, 0},
{"nppiDivC_8u_C4RSfs_Ctx", &i_d1df587, Concurrency::safe, 0},
{"nppiDivDeviceC_16f_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16f_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16f_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16f_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16f_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16f_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16s_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16s_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16s_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16s_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16s_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16s_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16s_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16s_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16u_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16u_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16u_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16u_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16u_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16u_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16u_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiDivDeviceC_16u_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32f_AC4IR_Ctx", &i_fe2ec94, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32f_AC4R_Ctx", &i_9665c53, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32f_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32f_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32f_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32f_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32f_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32f_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32s_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32s_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32s_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiDivDeviceC_32s_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiDivDeviceC_8u_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiDivDeviceC_8u_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiDivDeviceC_8u_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiDivDeviceC_8u_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiDivDeviceC_8u_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiDivDeviceC_8u_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiDivDeviceC_8u_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiDivDeviceC_8u_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiDiv_16f_C1IR_Ctx", &i_6267fa1, Concurrency::safe, 0},
{"nppiDiv_16f_C1R_Ctx", &i_9ae1d4a, Concurrency::safe, 0},
{"nppiDiv_16f_C3IR_Ctx", &i_75a24f1, Concurrency::safe, 0},
{"nppiDiv_16f_C3R_Ctx", &i_764c8f5, Concurrency::safe, 0},
{"nppiDiv_16f_C4IR_Ctx", &i_1c56f6c, Concurrency::safe, 0},
{"nppiDiv_16f_C4R_Ctx", &i_062aa3b, Concurrency::safe, 0},
{"nppiDiv_16s_AC4IRSfs_Ctx", &i_1c54c38, Concurrency::safe, 0},
{"nppiDiv_16s_AC4RSfs_Ctx", &i_dcd0f48, Concurrency::safe, 0},
{"nppiDiv_16s_C1IRSfs_Ctx", &i_31d21fc, Concurrency::safe, 0},
{"nppiDiv_16s_C1RSfs_Ctx", &i_99e72cd, Concurrency::safe, 0},
{"nppiDiv_16s_C3IRSfs_Ctx", &i_31251a1, Concurrency::safe, 0},
{"nppiDiv_16s_C3RSfs_Ctx", &i_e33312f, Concurrency::safe, 0},
{"nppiDiv_16s_C4IRSfs_Ctx", &i_1c54c38, Concurrency::safe, 0},
{"nppiDiv_16s_C4RSfs_Ctx", &i_ff81b70, Concurrency::safe, 0},
{"nppiDiv_16sc_AC4IRSfs_Ctx", &i_1c54c38, Concurrency::safe, 0},
{"nppiDiv_16sc_AC4RSfs_Ctx", &i_dcd0f48, Concurrency::safe, 0},
{"nppiDiv_16sc_C1IRSfs_Ctx", &i_31d21fc, Concurrency::safe, 0},
{"nppiDiv_16sc_C1RSfs_Ctx", &i_99e72cd, Concurrency::safe, 0},
{"nppiDiv_16sc_C3IRSfs_Ctx", &i_31251a1, Concurrency::safe, 0},
{"nppiDiv_16sc_C3RSfs_Ctx", &i_e33312f, Concurrency::safe, 0},
{"nppiDiv_16u_AC4IRSfs_Ctx", &i_1c54c38, Concurrency::safe, 0},
{"nppiDiv_16u_AC4RSfs_Ctx", &i_dcd0f48, Concurrency::safe, 0},
{"nppiDiv_16u_C1IRSfs_Ctx", &i_31d21fc, Concurrency::safe, 0},
{"nppiDiv_16u_C1RSfs_Ctx", &i_99e72cd, Concurrency::safe, 0},
{"nppiDiv_16u_C3IRSfs_Ctx", &i_31251a1, Concurrency::safe, 0},
{"nppiDiv_16u_C3RSfs_Ctx", &i_e33312f, Concurrency::safe, 0},
{"nppiDiv_16u_C4IRSfs_Ctx", &i_1c54c38, Concurrency::safe, 0},
{"nppiDiv_16u_C4RSfs_Ctx", &i_ff81b70, Concurrency::safe, 0},
{"nppiDiv_32f_AC4IR_Ctx", &i_1c56f6c, Concurrency::safe, 0},
{"nppiDiv_32f_AC4R_Ctx", &i_121e06f, Concurrency::safe, 0},
{"nppiDiv_32f_C1IR_Ctx", &i_6267fa1, Concurrency::safe, 0},
{"nppiDiv_32f_C1R_Ctx", &i_9ae1d4a, Concurrency::safe, 0},
{"nppiDiv_32f_C3IR_Ctx", &i_75a24f1, Concurrency::safe, 0},
{"nppiDiv_32f_C3R_Ctx", &i_764c8f5, Concurrency::safe, 0},
{"nppiDiv_32f_C4IR_Ctx", &i_1c56f6c, Concurrency::safe, 0},
{"nppiDiv_32f_C4R_Ctx", &i_062aa3b, Concurrency::safe, 0},
{"nppiDiv_32fc_AC4IR_Ctx", &i_1c56f6c, Concurrency::safe, 0},
{"nppiDiv_32fc_AC4R_Ctx", &i_121e06f, Concurrency::safe, 0},
{"nppiDiv_32fc_C1IR_Ctx", &i_6267fa1, Concurrency::safe, 0},
{"nppiDiv_32fc_C1R_Ctx", &i_9ae1d4a, Concurrency::safe, 0},
{"nppiDiv_32fc_C3IR_Ctx", &i_75a24f1, Concurrency::safe, 0},
{"nppiDiv_32fc_C3R_Ctx", &i_764c8f5, Concurrency::safe, 0},
{"nppiDiv_32fc_C4IR_Ctx", &i_1c56f6c, Concurrency::safe, 0},
{"nppiDiv_32fc_C4R_Ctx", &i_062aa3b, Concurrency::safe, 0},
{"nppiDiv_32s_C1IRSfs_Ctx", &i_e85f050, Concurrency::safe, 0},
{"nppiDiv_32s_C1RSfs_Ctx", &i_10dca38, Concurrency::safe, 0},
{"nppiDiv_32s_C1R_Ctx", &i_7c82f2a, Concurrency::safe, 0},
{"nppiDiv_32s_C3IRSfs_Ctx", &i_23caaea, Concurrency::safe, 0},
{"nppiDiv_32s_C3RSfs_Ctx", &i_f8add56, Concurrency::safe, 0},
{"nppiDiv_32sc_AC4IRSfs_Ctx", &i_1c54c38, Concurrency::safe, 0},
{"nppiDiv_32sc_AC4RSfs_Ctx", &i_dcd0f48, Concurrency::safe, 0},
{"nppiDiv_32sc_C1IRSfs_Ctx", &i_31d21fc, Concurrency::safe, 0},
{"nppiDiv_32sc_C1RSfs_Ctx", &i_99e72cd, Concurrency::safe, 0},
{"nppiDiv_32sc_C3IRSfs_Ctx", &i_31251a1, Concurrency::safe, 0},
{"nppiDiv_32sc_C3RSfs_Ctx", &i_e33312f, Concurrency::safe, 0},
{"nppiDiv_8u_AC4IRSfs_Ctx", &i_1c54c38, Concurrency::safe, 0},
{"nppiDiv_8u_AC4RSfs_Ctx", &i_dcd0f48, Concurrency::safe, 0},
{"nppiDiv_8u_C1IRSfs_Ctx", &i_31d21fc, Concurrency::safe, 0},
{"nppiDiv_8u_C1RSfs_Ctx", &i_99e72cd, Concurrency::safe, 0},
{"nppiDiv_8u_C3IRSfs_Ctx", &i_31251a1, Concurrency::safe, 0},
{"nppiDiv_8u_C3RSfs_Ctx", &i_e33312f, Concurrency::safe, 0},
{"nppiDiv_8u_C4IRSfs_Ctx", &i_1c54c38, Concurrency::safe, 0},
{"nppiDiv_8u_C4RSfs_Ctx", &i_ff81b70, Concurrency::safe, 0},
{"nppiDiv_Round_16s_AC4IRSfs_Ctx", &i_7b9e813, Concurrency::safe, 0},
{"nppiDiv_Round_16s_AC4RSfs_Ctx", &i_c8aac98, Concurrency::safe, 0},
{"nppiDiv_Round_16s_C1IRSfs_Ctx", &i_073e021, Concurrency::safe, 0},
{"nppiDiv_Round_16s_C1RSfs_Ctx", &i_01c5ba2, Concurrency::safe, 0},
{"nppiDiv_Round_16s_C3IRSfs_Ctx", &i_ffe7c7c, Concurrency::safe, 0},
{"nppiDiv_Round_16s_C3RSfs_Ctx", &i_1fac849, Concurrency::safe, 0},
{"nppiDiv_Round_16s_C4IRSfs_Ctx", &i_7b9e813, Concurrency::safe, 0},
{"nppiDiv_Round_16s_C4RSfs_Ctx", &i_84117c1, Concurrency::safe, 0},
{"nppiDiv_Round_16u_AC4IRSfs_Ctx", &i_7b9e813, Concurrency::safe, 0},
{"nppiDiv_Round_16u_AC4RSfs_Ctx", &i_c8aac98, Concurrency::safe, 0},
{"nppiDiv_Round_16u_C1IRSfs_Ctx", &i_073e021, Concurrency::safe, 0},
{"nppiDiv_Round_16u_C1RSfs_Ctx", &i_01c5ba2, Concurrency::safe, 0},
{"nppiDiv_Round_16u_C3IRSfs_Ctx", &i_ffe7c7c, Concurrency::safe, 0},
{"nppiDiv_Round_16u_C3RSfs_Ctx", &i_1fac849, Concurrency::safe, 0},
{"nppiDiv_Round_16u_C4IRSfs_Ctx", &i_7b9e813, Concurrency::safe, 0},
{"nppiDiv_Round_16u_C4RSfs_Ctx", &i_84117c1, Concurrency::safe, 0},
{"nppiDiv_Round_8u_AC4IRSfs_Ctx", &i_7b9e813, Concurrency::safe, 0},
{"nppiDiv_Round_8u_AC4RSfs_Ctx", &i_c8aac98, Concurrency::safe, 0},
{"nppiDiv_Round_8u_C1IRSfs_Ctx", &i_073e021, Concurrency::safe, 0},
{"nppiDiv_Round_8u_C1RSfs_Ctx", &i_01c5ba2, Concurrency::safe, 0},
{"nppiDiv_Round_8u_C3IRSfs_Ctx", &i_ffe7c7c, Concurrency::safe, 0},
{"nppiDiv_Round_8u_C3RSfs_Ctx", &i_1fac849, Concurrency::safe, 0},
{"nppiDiv_Round_8u_C4IRSfs_Ctx", &i_7b9e813, Concurrency::safe, 0},
{"nppiDiv_Round_8u_C4RSfs_Ctx", &i_84117c1, Concurrency::safe, 0},
{"nppiDotProd_16s64f_AC4R_Ctx", &i_4e2c484, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_16s64f_AC4R_Ctx"}},
{"nppiDotProd_16s64f_C1R_Ctx", &i_a54abc5, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_16s64f_C1R_Ctx"}},
{"nppiDotProd_16s64f_C3R_Ctx", &i_30e7be6, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_16s64f_C3R_Ctx"}},
{"nppiDotProd_16s64f_C4R_Ctx", &i_94c8a4e, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_16s64f_C4R_Ctx"}},
{"nppiDotProd_16u64f_AC4R_Ctx", &i_4e2c484, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_16u64f_AC4R_Ctx"}},
{"nppiDotProd_16u64f_C1R_Ctx", &i_a54abc5, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_16u64f_C1R_Ctx"}},
{"nppiDotProd_16u64f_C3R_Ctx", &i_30e7be6, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_16u64f_C3R_Ctx"}},
{"nppiDotProd_16u64f_C4R_Ctx", &i_94c8a4e, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_16u64f_C4R_Ctx"}},
{"nppiDotProd_32f64f_AC4R_Ctx", &i_4e2c484, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32f64f_AC4R_Ctx"}},
{"nppiDotProd_32f64f_C1R_Ctx", &i_a54abc5, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32f64f_C1R_Ctx"}},
{"nppiDotProd_32f64f_C3R_Ctx", &i_30e7be6, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32f64f_C3R_Ctx"}},
{"nppiDotProd_32f64f_C4R_Ctx", &i_94c8a4e, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32f64f_C4R_Ctx"}},
{"nppiDotProd_32s64f_AC4R_Ctx", &i_4e2c484, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32s64f_AC4R_Ctx"}},
{"nppiDotProd_32s64f_C1R_Ctx", &i_a54abc5, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32s64f_C1R_Ctx"}},
{"nppiDotProd_32s64f_C3R_Ctx", &i_30e7be6, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32s64f_C3R_Ctx"}},
{"nppiDotProd_32s64f_C4R_Ctx", &i_94c8a4e, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32s64f_C4R_Ctx"}},
{"nppiDotProd_32u64f_AC4R_Ctx", &i_4e2c484, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32u64f_AC4R_Ctx"}},
{"nppiDotProd_32u64f_C1R_Ctx", &i_a54abc5, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32u64f_C1R_Ctx"}},
{"nppiDotProd_32u64f_C3R_Ctx", &i_30e7be6, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32u64f_C3R_Ctx"}},
{"nppiDotProd_32u64f_C4R_Ctx", &i_94c8a4e, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_32u64f_C4R_Ctx"}},
{"nppiDotProd_8s64f_AC4R_Ctx", &i_4e2c484, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_8s64f_AC4R_Ctx"}},
{"nppiDotProd_8s64f_C1R_Ctx", &i_a54abc5, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_8s64f_C1R_Ctx"}},
{"nppiDotProd_8s64f_C3R_Ctx", &i_30e7be6, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_8s64f_C3R_Ctx"}},
{"nppiDotProd_8s64f_C4R_Ctx", &i_94c8a4e, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_8s64f_C4R_Ctx"}},
{"nppiDotProd_8u64f_AC4R_Ctx", &i_4e2c484, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_8u64f_AC4R_Ctx"}},
{"nppiDotProd_8u64f_C1R_Ctx", &i_a54abc5, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_8u64f_C1R_Ctx"}},
{"nppiDotProd_8u64f_C3R_Ctx", &i_30e7be6, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_8u64f_C3R_Ctx"}},
{"nppiDotProd_8u64f_C4R_Ctx", &i_94c8a4e, Concurrency::safe, 0, {"nppiDotProdGetBufferHostSize_8u64f_C4R_Ctx"}},
{"nppiDup_16s_C1AC4R_Ctx", &i_d2b26b9, Concurrency::safe, 0},
{"nppiDup_16s_C1C3R_Ctx", &i_5a5a5b7, Concurrency::safe, 0},
{"nppiDup_16s_C1C4R_Ctx", &i_359f5cc, Concurrency::safe, 0},
{"nppiDup_16u_C1AC4R_Ctx", &i_d2b26b9, Concurrency::safe, 0},
{"nppiDup_16u_C1C3R_Ctx", &i_5a5a5b7, Concurrency::safe, 0},
{"nppiDup_16u_C1C4R_Ctx", &i_359f5cc, Concurrency::safe, 0},
{"nppiDup_32f_C1AC4R_Ctx", &i_d2b26b9, Concurrency::safe, 0},
{"nppiDup_32f_C1C3R_Ctx", &i_5a5a5b7, Concurrency::safe, 0},
{"nppiDup_32f_C1C4R_Ctx", &i_359f5cc, Concurrency::safe, 0},
{"nppiDup_32s_C1AC4R_Ctx", &i_d2b26b9, Concurrency::safe, 0},
{"nppiDup_32s_C1C3R_Ctx", &i_5a5a5b7, Concurrency::safe, 0},
{"nppiDup_32s_C1C4R_Ctx", &i_359f5cc, Concurrency::safe, 0},
{"nppiDup_8u_C1AC4R_Ctx", &i_d2b26b9, Concurrency::safe, 0},
{"nppiDup_8u_C1C3R_Ctx", &i_5a5a5b7, Concurrency::safe, 0},
{"nppiDup_8u_C1C4R_Ctx", &i_359f5cc, Concurrency::safe, 0},
{"nppiEllipticalRadialProfile_32f_C1R_Ctx", &i_94bc049, Concurrency::unproven, 0},
{"nppiErode3x3Border_16u_AC4R_Ctx", &i_dd9e38a, Concurrency::safe, 0},
{"nppiErode3x3Border_16u_C1R_Ctx", &i_ce3eec1, Concurrency::safe, 0},
{"nppiErode3x3Border_16u_C3R_Ctx", &i_3cc2bd1, Concurrency::safe, 0},
{"nppiErode3x3Border_16u_C4R_Ctx", &i_6a6df62, Concurrency::safe, 0},
{"nppiErode3x3Border_32f_AC4R_Ctx", &i_dd9e38a, Concurrency::safe, 0},
{"nppiErode3x3Border_32f_C1R_Ctx", &i_ce3eec1, Concurrency::safe, 0},
{"nppiErode3x3Border_32f_C3R_Ctx", &i_3cc2bd1, Concurrency::safe, 0},
{"nppiErode3x3Border_32f_C4R_Ctx", &i_6a6df62, Concurrency::safe, 0},
{"nppiErode3x3Border_8u_AC4R_Ctx", &i_dd9e38a, Concurrency::safe, 0},
{"nppiErode3x3Border_8u_C1R_Ctx", &i_ce3eec1, Concurrency::safe, 0},
{"nppiErode3x3Border_8u_C3R_Ctx", &i_3cc2bd1, Concurrency::safe, 0},
{"nppiErode3x3Border_8u_C4R_Ctx", &i_6a6df62, Concurrency::safe, 0},
{"nppiErode3x3_16u_AC4R_Ctx", &i_e0656d8, Concurrency::safe, 0},
{"nppiErode3x3_16u_C1R_Ctx", &i_1a1da38, Concurrency::safe, 0},
{"nppiErode3x3_16u_C3R_Ctx", &i_ebff319, Concurrency::safe, 0},
{"nppiErode3x3_16u_C4R_Ctx", &i_4e8db17, Concurrency::safe, 0},
{"nppiErode3x3_32f_AC4R_Ctx", &i_e0656d8, Concurrency::safe, 0},
{"nppiErode3x3_32f_C1R_Ctx", &i_1a1da38, Concurrency::safe, 0},
{"nppiErode3x3_32f_C3R_Ctx", &i_ebff319, Concurrency::safe, 0},
{"nppiErode3x3_32f_C4R_Ctx", &i_4e8db17, Concurrency::safe, 0},
{"nppiErode3x3_64f_C1R_Ctx", &i_1a1da38, Concurrency::safe, 0},
{"nppiErode3x3_8u_AC4R_Ctx", &i_e0656d8, Concurrency::safe, 0},
{"nppiErode3x3_8u_C1R_Ctx", &i_1a1da38, Concurrency::safe, 0},
{"nppiErode3x3_8u_C3R_Ctx", &i_ebff319, Concurrency::safe, 0},
{"nppiErode3x3_8u_C4R_Ctx", &i_4e8db17, Concurrency::safe, 0},
{"nppiErodeBorder_16u_AC4R_Ctx", &i_70b2bee, Concurrency::safe, 0},
{"nppiErodeBorder_16u_C1R_Ctx", &i_adcbeda, Concurrency::safe, 0},
{"nppiErodeBorder_16u_C3R_Ctx", &i_a3c9655, Concurrency::safe, 0},
{"nppiErodeBorder_16u_C4R_Ctx", &i_d299dc8, Concurrency::safe, 0},
{"nppiErodeBorder_32f_AC4R_Ctx", &i_70b2bee, Concurrency::safe, 0},
{"nppiErodeBorder_32f_C1R_Ctx", &i_adcbeda, Concurrency::safe, 0},
{"nppiErodeBorder_32f_C3R_Ctx", &i_a3c9655, Concurrency::safe, 0},
{"nppiErodeBorder_32f_C4R_Ctx", &i_d299dc8, Concurrency::safe, 0},
{"nppiErodeBorder_8u_AC4R_Ctx", &i_70b2bee, Concurrency::safe, 0},
{"nppiErodeBorder_8u_C1R_Ctx", &i_adcbeda, Concurrency::safe, 0},
{"nppiErodeBorder_8u_C3R_Ctx", &i_a3c9655, Concurrency::safe, 0},
{"nppiErodeBorder_8u_C4R_Ctx", &i_d299dc8, Concurrency::safe, 0},
{"nppiErode_16u_AC4R_Ctx", &i_8a2496d, Concurrency::safe, 0},
{"nppiErode_16u_C1R_Ctx", &i_b45fe22, Concurrency::safe, 0},
{"nppiErode_16u_C3R_Ctx", &i_07026dc, Concurrency::safe, 0},
{"nppiErode_16u_C4R_Ctx", &i_dbb846a, Concurrency::safe, 0},
{"nppiErode_32f_AC4R_Ctx", &i_8a2496d, Concurrency::safe, 0},
{"nppiErode_32f_C1R_Ctx", &i_b45fe22, Concurrency::safe, 0},
{"nppiErode_32f_C3R_Ctx", &i_07026dc, Concurrency::safe, 0},
{"nppiErode_32f_C4R_Ctx", &i_dbb846a, Concurrency::safe, 0},
{"nppiErode_8u_AC4R_Ctx", &i_8a2496d, Concurrency::safe, 0},
{"nppiErode_8u_C1R_Ctx", &i_b45fe22, Concurrency::safe, 0},
{"nppiErode_8u_C3R_Ctx", &i_07026dc, Concurrency::safe, 0},
{"nppiErode_8u_C4R_Ctx", &i_dbb846a, Concurrency::safe, 0},
{"nppiEvenLevelsHost_32s_Ctx", &i_f14b7f0, Concurrency::unsafe, 0},
{"nppiExp_16s_C1IRSfs_Ctx", &i_951fa33, Concurrency::safe, 0},
{"nppiExp_16s_C1RSfs_Ctx", &i_96c755e, Concurrency::safe, 0},
{"nppiExp_16s_C3IRSfs_Ctx", &i_63a23d5, Concurrency::safe, 0},
{"nppiExp_16s_C3RSfs_Ctx", &i_88124f9, Concurrency::safe, 0},
{"nppiExp_16u_C1IRSfs_Ctx", &i_951fa33, Concurrency::safe, 0},
{"nppiExp_16u_C1RSfs_Ctx", &i_96c755e, Concurrency::safe, 0},
{"nppiExp_16u_C3IRSfs_Ctx", &i_63a23d5, Concurrency::safe, 0},
{"nppiExp_16u_C3RSfs_Ctx", &i_88124f9, Concurrency::safe, 0},
{"nppiExp_32f_C1IR_Ctx", &i_8775a2c, Concurrency::safe, 0},
{"nppiExp_32f_C1R_Ctx", &i_2273447, Concurrency::safe, 0},
{"nppiExp_32f_C3IR_Ctx", &i_b78be2d, Concurrency::safe, 0},
{"nppiExp_32f_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiExp_8u_C1IRSfs_Ctx", &i_951fa33, Concurrency::safe, 0},
{"nppiExp_8u_C1RSfs_Ctx", &i_96c755e, Concurrency::safe, 0},
{"nppiExp_8u_C3IRSfs_Ctx", &i_63a23d5, Concurrency::safe, 0},
{"nppiExp_8u_C3RSfs_Ctx", &i_88124f9, Concurrency::safe, 0},
{"nppiFilter32f_16f_C1R_Ctx", &i_17b4beb, Concurrency::safe, 0},
{"nppiFilter32f_16f_C3R_Ctx", &i_b8a3132, Concurrency::safe, 0},
{"nppiFilter32f_16f_C4R_Ctx", &i_ef33957, Concurrency::safe, 0},
{"nppiFilter32f_16s_AC4R_Ctx", &i_531881b, Concurrency::safe, 0},
{"nppiFilter32f_16s_C1R_Ctx", &i_118a58e, Concurrency::safe, 0},
{"nppiFilter32f_16s_C3R_Ctx", &i_94cb2af, Concurrency::safe, 0},
{"nppiFilter32f_16s_C4R_Ctx", &i_7fc945c, Concurrency::safe, 0},
{"nppiFilter32f_16u_AC4R_Ctx", &i_531881b, Concurrency::safe, 0},
{"nppiFilter32f_16u_C1R_Ctx", &i_118a58e, Concurrency::safe, 0},
{"nppiFilter32f_16u_C3R_Ctx", &i_94cb2af, Concurrency::safe, 0},
{"nppiFilter32f_16u_C4R_Ctx", &i_7fc945c, Concurrency::safe, 0},
{"nppiFilter32f_32s_AC4R_Ctx", &i_aad0a43, Concurrency::safe, 0},
{"nppiFilter32f_32s_C1R_Ctx", &i_17b4beb, Concurrency::safe, 0},
{"nppiFilter32f_32s_C3R_Ctx", &i_b8a3132, Concurrency::safe, 0},
{"nppiFilter32f_32s_C4R_Ctx", &i_ef33957, Concurrency::safe, 0},
{"nppiFilter32f_8s16s_AC4R_Ctx", &i_aad0a43, Concurrency::safe, 0},
{"nppiFilter32f_8s16s_C1R_Ctx", &i_e81f569, Concurrency::unproven, 0},
{"nppiFilter32f_8s16s_C3R_Ctx", &i_b8a3132, Concurrency::safe, 0},
{"nppiFilter32f_8s16s_C4R_Ctx", &i_ef33957, Concurrency::safe, 0},
{"nppiFilter32f_8s_AC4R_Ctx", &i_aad0a43, Concurrency::safe, 0},
{"nppiFilter32f_8s_C1R_Ctx", &i_17b4beb, Concurrency::safe, 0},
{"nppiFilter32f_8s_C2R_Ctx", &i_9d56ad3, Concurrency::safe, 0},
{"nppiFilter32f_8s_C3R_Ctx", &i_b8a3132, Concurrency::safe, 0},
{"nppiFilter32f_8s_C4R_Ctx", &i_ef33957, Concurrency::safe, 0},
{"nppiFilter32f_8u16s_AC4R_Ctx", &i_531881b, Concurrency::safe, 0},
{"nppiFilter32f_8u16s_C1R_Ctx", &i_e81f569, Concurrency::unproven, 0},
{"nppiFilter32f_8u16s_C3R_Ctx", &i_94cb2af, Concurrency::safe, 0},
{"nppiFilter32f_8u16s_C4R_Ctx", &i_7fc945c, Concurrency::safe, 0},
{"nppiFilter32f_8u_AC4R_Ctx", &i_531881b, Concurrency::safe, 0},
{"nppiFilter32f_8u_C1R_Ctx", &i_118a58e, Concurrency::safe, 0},
{"nppiFilter32f_8u_C2R_Ctx", &i_079a67b, Concurrency::safe, 0},
{"nppiFilter32f_8u_C3R_Ctx", &i_94cb2af, Concurrency::safe, 0},
{"nppiFilter32f_8u_C4R_Ctx", &i_7fc945c, Concurrency::safe, 0},
{"nppiFilterBilateralGaussBorder_16u_C1R_Ctx", &i_9ce4529, Concurrency::unsafe, 0},
{"nppiFilterBilateralGaussBorder_16u_C3R_Ctx", &i_e61aa2f, Concurrency::unsafe, 0},
{"nppiFilterBilateralGaussBorder_32f_C1R_Ctx", &i_9ce4529, Concurrency::unsafe, 0},
{"nppiFilterBilateralGaussBorder_32f_C3R_Ctx", &i_e61aa2f, Concurrency::unsafe, 0},
{"nppiFilterBilateralGaussBorder_8u_C1R_Ctx", &i_9ce4529, Concurrency::unsafe, 0},
{"nppiFilterBilateralGaussBorder_8u_C3R_Ctx", &i_e61aa2f, Concurrency::unsafe, 0},
{"nppiFilterBorder32f_16f_C1R_Ctx", &i_2e5f40c, Concurrency::safe, 0},
{"nppiFilterBorder32f_16f_C3R_Ctx", &i_0cc4c45, Concurrency::safe, 0},
{"nppiFilterBorder32f_16f_C4R_Ctx", &i_7605eaf, Concurrency::safe, 0},
{"nppiFilterBorder32f_16s_AC4R_Ctx", &i_27d81a0, Concurrency::safe, 0},
{"nppiFilterBorder32f_16s_C1R_Ctx", &i_ccf376f, Concurrency::safe, 0},
{"nppiFilterBorder32f_16s_C3R_Ctx", &i_8860a58, Concurrency::safe, 0},
{"nppiFilterBorder32f_16s_C4R_Ctx", &i_7ef24e6, Concurrency::safe, 0},
{"nppiFilterBorder32f_16u_AC4R_Ctx", &i_27d81a0, Concurrency::safe, 0},
{"nppiFilterBorder32f_16u_C1R_Ctx", &i_ccf376f, Concurrency::safe, 0},
{"nppiFilterBorder32f_16u_C3R_Ctx", &i_8860a58, Concurrency::safe, 0},
{"nppiFilterBorder32f_16u_C4R_Ctx", &i_7ef24e6, Concurrency::safe, 0},
{"nppiFilterBorder32f_32s_AC4R_Ctx", &i_94decda, Concurrency::safe, 0},
{"nppiFilterBorder32f_32s_C1R_Ctx", &i_2e5f40c, Concurrency::safe, 0},
{"nppiFilterBorder32f_32s_C3R_Ctx", &i_0cc4c45, Concurrency::safe, 0},
{"nppiFilterBorder32f_32s_C4R_Ctx", &i_7605eaf, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s16s_AC4R_Ctx", &i_94decda, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s16s_C1R_Ctx", &i_2e5f40c, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s16s_C3R_Ctx", &i_0cc4c45, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s16s_C4R_Ctx", &i_7605eaf, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s_AC4R_Ctx", &i_94decda, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s_C1R_Ctx", &i_2e5f40c, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s_C2R_Ctx", &i_2921769, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s_C3R_Ctx", &i_0cc4c45, Concurrency::safe, 0},
{"nppiFilterBorder32f_8s_C4R_Ctx", &i_7605eaf, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u16s_AC4R_Ctx", &i_27d81a0, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u16s_C1R_Ctx", &i_ccf376f, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u16s_C3R_Ctx", &i_8860a58, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u16s_C4R_Ctx", &i_7ef24e6, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u_AC4R_Ctx", &i_27d81a0, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u_C1R_Ctx", &i_ccf376f, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u_C2R_Ctx", &i_faca5e0, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u_C3R_Ctx", &i_8860a58, Concurrency::safe, 0},
{"nppiFilterBorder32f_8u_C4R_Ctx", &i_7ef24e6, Concurrency::safe, 0},
{"nppiFilterBorder_16s_AC4R_Ctx", &i_ee3cc4e, Concurrency::safe, 0},
{"nppiFilterBorder_16s_C1R_Ctx", &i_8f5756c, Concurrency::safe, 0},
{"nppiFilterBorder_16s_C3R_Ctx", &i_989365e, Concurrency::safe, 0},
{"nppiFilterBorder_16s_C4R_Ctx", &i_c3acc22, Concurrency::safe, 0},
{"nppiFilterBorder_16u_AC4R_Ctx", &i_ee3cc4e, Concurrency::safe, 0},
{"nppiFilterBorder_16u_C1R_Ctx", &i_8f5756c, Concurrency::safe, 0},
{"nppiFilterBorder_16u_C3R_Ctx", &i_989365e, Concurrency::safe, 0},
{"nppiFilterBorder_16u_C4R_Ctx", &i_c3acc22, Concurrency::safe, 0},
{"nppiFilterBorder_32f_AC4R_Ctx", &i_27d81a0, Concurrency::safe, 0},
{"nppiFilterBorder_32f_C1R_Ctx", &i_ccf376f, Concurrency::safe, 0},
{"nppiFilterBorder_32f_C2R_Ctx", &i_faca5e0, Concurrency::safe, 0},
{"nppiFilterBorder_32f_C3R_Ctx", &i_8860a58, Concurrency::safe, 0},
{"nppiFilterBorder_32f_C4R_Ctx", &i_7ef24e6, Concurrency::safe, 0},
{"nppiFilterBorder_8u_AC4R_Ctx", &i_ee3cc4e, Concurrency::safe, 0},
{"nppiFilterBorder_8u_C1R_Ctx", &i_8f5756c, Concurrency::safe, 0},
{"nppiFilterBorder_8u_C3R_Ctx", &i_989365e, Concurrency::safe, 0},
{"nppiFilterBorder_8u_C4R_Ctx", &i_c3acc22, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_16s_C1R_Ctx", &i_ac2b3d9, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_16s_C3R_Ctx", &i_968542d, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_16s_C4R_Ctx", &i_7b083e9, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_16u_C1R_Ctx", &i_ac2b3d9, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_16u_C3R_Ctx", &i_968542d, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_16u_C4R_Ctx", &i_7b083e9, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_32f_C1R_Ctx", &i_ac2b3d9, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_32f_C3R_Ctx", &i_968542d, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_32f_C4R_Ctx", &i_7b083e9, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_64f_C1R_Ctx", &i_881290a, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_8u_C1R_Ctx", &i_ac2b3d9, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_8u_C3R_Ctx", &i_968542d, Concurrency::safe, 0},
{"nppiFilterBoxBorderAdvanced_8u_C4R_Ctx", &i_7b083e9, Concurrency::safe, 0},
{"nppiFilterBoxBorder_16s_AC4R_Ctx", &i_18d49ac, Concurrency::safe, 0},
{"nppiFilterBoxBorder_16s_C1R_Ctx", &i_46193f5, Concurrency::safe, 0},
{"nppiFilterBoxBorder_16s_C3R_Ctx", &i_5b17c8c, Concurrency::safe, 0},
{"nppiFilterBoxBorder_16s_C4R_Ctx", &i_6ac8666, Concurrency::safe, 0},
{"nppiFilterBoxBorder_16u_AC4R_Ctx", &i_18d49ac, Concurrency::safe, 0},
{"nppiFilterBoxBorder_16u_C1R_Ctx", &i_46193f5, Concurrency::safe, 0},
{"nppiFilterBoxBorder_16u_C3R_Ctx", &i_5b17c8c, Concurrency::safe, 0},
{"nppiFilterBoxBorder_16u_C4R_Ctx", &i_6ac8666, Concurrency::safe, 0},
{"nppiFilterBoxBorder_32f_AC4R_Ctx", &i_18d49ac, Concurrency::safe, 0},
{"nppiFilterBoxBorder_32f_C1R_Ctx", &i_46193f5, Concurrency::safe, 0},
{"nppiFilterBoxBorder_32f_C3R_Ctx", &i_5b17c8c, Concurrency::safe, 0},
{"nppiFilterBoxBorder_32f_C4R_Ctx", &i_6ac8666, Concurrency::safe, 0},
{"nppiFilterBoxBorder_8u_AC4R_Ctx", &i_18d49ac, Concurrency::safe, 0},
{"nppiFilterBoxBorder_8u_C1R_Ctx", &i_46193f5, Concurrency::safe, 0},
{"nppiFilterBoxBorder_8u_C3R_Ctx", &i_5b17c8c, Concurrency::safe, 0},
{"nppiFilterBoxBorder_8u_C4R_Ctx", &i_6ac8666, Concurrency::safe, 0},
{"nppiFilterBox_16s_AC4R_Ctx", &i_933911c, Concurrency::safe, 0},
{"nppiFilterBox_16s_C1R_Ctx", &i_3e046e7, Concurrency::safe, 0},
{"nppiFilterBox_16s_C3R_Ctx", &i_6e37073, Concurrency::safe, 0},
{"nppiFilterBox_16s_C4R_Ctx", &i_633dfe7, Concurrency::safe, 0},
{"nppiFilterBox_16u_AC4R_Ctx", &i_933911c, Concurrency::safe, 0},
{"nppiFilterBox_16u_C1R_Ctx", &i_3e046e7, Concurrency::safe, 0},
{"nppiFilterBox_16u_C3R_Ctx", &i_6e37073, Concurrency::safe, 0},
{"nppiFilterBox_16u_C4R_Ctx", &i_633dfe7, Concurrency::safe, 0},
{"nppiFilterBox_32f_AC4R_Ctx", &i_933911c, Concurrency::safe, 0},
{"nppiFilterBox_32f_C1R_Ctx", &i_3e046e7, Concurrency::safe, 0},
{"nppiFilterBox_32f_C3R_Ctx", &i_6e37073, Concurrency::safe, 0},
{"nppiFilterBox_32f_C4R_Ctx", &i_633dfe7, Concurrency::safe, 0},
{"nppiFilterBox_64f_C1R_Ctx", &i_3e046e7, Concurrency::safe, 0},
{"nppiFilterBox_8u_AC4R_Ctx", &i_933911c, Concurrency::safe, 0},
{"nppiFilterBox_8u_C1R_Ctx", &i_3e046e7, Concurrency::safe, 0},
{"nppiFilterBox_8u_C3R_Ctx", &i_6e37073, Concurrency::safe, 0},
{"nppiFilterBox_8u_C4R_Ctx", &i_633dfe7, Concurrency::safe, 0},
{"nppiFilterCannyBorder_8u_C1R_Ctx", &i_f164309, Concurrency::unproven, 0},
{"nppiFilterCannyBorder_8u_C3C1R_Ctx", &i_f164309, Concurrency::unproven, 0},
{"nppiFilterColumn32f_16s_AC4R_Ctx", &i_1ea0389, Concurrency::safe, 0},
{"nppiFilterColumn32f_16s_C1R_Ctx", &i_c58a65f, Concurrency::safe, 0},
{"nppiFilterColumn32f_16s_C3R_Ctx", &i_a123216, Concurrency::safe, 0},
{"nppiFilterColumn32f_16s_C4R_Ctx", &i_f3d5e8a, Concurrency::safe, 0},
{"nppiFilterColumn32f_16u_AC4R_Ctx", &i_1ea0389, Concurrency::safe, 0},
{"nppiFilterColumn32f_16u_C1R_Ctx", &i_c58a65f, Concurrency::safe, 0},
{"nppiFilterColumn32f_16u_C3R_Ctx", &i_a123216, Concurrency::safe, 0},
{"nppiFilterColumn32f_16u_C4R_Ctx", &i_f3d5e8a, Concurrency::safe, 0},
{"nppiFilterColumn32f_8u_AC4R_Ctx", &i_1ea0389, Concurrency::safe, 0},
{"nppiFilterColumn32f_8u_C1R_Ctx", &i_c58a65f, Concurrency::safe, 0},
{"nppiFilterColumn32f_8u_C3R_Ctx", &i_a123216, Concurrency::safe, 0},
{"nppiFilterColumn32f_8u_C4R_Ctx", &i_f3d5e8a, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_16s_AC4R_Ctx", &i_857b96f, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_16s_C1R_Ctx", &i_1488664, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_16s_C3R_Ctx", &i_b53069b, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_16s_C4R_Ctx", &i_2502be2, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_16u_AC4R_Ctx", &i_857b96f, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_16u_C1R_Ctx", &i_1488664, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_16u_C3R_Ctx", &i_b53069b, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_16u_C4R_Ctx", &i_2502be2, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_8u_AC4R_Ctx", &i_857b96f, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_8u_C1R_Ctx", &i_1488664, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_8u_C3R_Ctx", &i_b53069b, Concurrency::safe, 0},
{"nppiFilterColumnBorder32f_8u_C4R_Ctx", &i_2502be2, Concurrency::safe, 0},
{"nppiFilterColumnBorder_16s_AC4R_Ctx", &i_bf120a3, Concurrency::safe, 0},
{"nppiFilterColumnBorder_16s_C1R_Ctx", &i_cde7f58, Concurrency::safe, 0},
{"nppiFilterColumnBorder_16s_C3R_Ctx", &i_54318d4, Concurrency::safe, 0},
{"nppiFilterColumnBorder_16s_C4R_Ctx", &i_3fc2a9d, Concurrency::safe, 0},
{"nppiFilterColumnBorder_16u_AC4R_Ctx", &i_bf120a3, Concurrency::safe, 0},
{"nppiFilterColumnBorder_16u_C1R_Ctx", &i_cde7f58, Concurrency::safe, 0},
{"nppiFilterColumnBorder_16u_C3R_Ctx", &i_54318d4, Concurrency::safe, 0},
{"nppiFilterColumnBorder_16u_C4R_Ctx", &i_3fc2a9d, Concurrency::safe, 0},
{"nppiFilterColumnBorder_32f_AC4R_Ctx", &i_857b96f, Concurrency::safe, 0},
{"nppiFilterColumnBorder_32f_C1R_Ctx", &i_1488664, Concurrency::safe, 0},
{"nppiFilterColumnBorder_32f_C3R_Ctx", &i_b53069b, Concurrency::safe, 0},
{"nppiFilterColumnBorder_32f_C4R_Ctx", &i_2502be2, Concurrency::safe, 0},
{"nppiFilterColumnBorder_8u_AC4R_Ctx", &i_bf120a3, Concurrency::safe, 0},
{"nppiFilterColumnBorder_8u_C1R_Ctx", &i_cde7f58, Concurrency::safe, 0},
{"nppiFilterColumnBorder_8u_C3R_Ctx", &i_54318d4, Concurrency::safe, 0},
{"nppiFilterColumnBorder_8u_C4R_Ctx", &i_3fc2a9d, Concurrency::safe, 0},
{"nppiFilterColumn_16s_AC4R_Ctx", &i_c4f9836, Concurrency::safe, 0},
{"nppiFilterColumn_16s_C1R_Ctx", &i_5c80b44, Concurrency::safe, 0},
{"nppiFilterColumn_16s_C3R_Ctx", &i_70264f2, Concurrency::safe, 0},
{"nppiFilterColumn_16s_C4R_Ctx", &i_3e9a422, Concurrency::safe, 0},
{"nppiFilterColumn_16u_AC4R_Ctx", &i_c4f9836, Concurrency::safe, 0},
{"nppiFilterColumn_16u_C1R_Ctx", &i_5c80b44, Concurrency::safe, 0},
{"nppiFilterColumn_16u_C3R_Ctx", &i_70264f2, Concurrency::safe, 0},
{"nppiFilterColumn_16u_C4R_Ctx", &i_3e9a422, Concurrency::safe, 0},
{"nppiFilterColumn_32f_AC4R_Ctx", &i_1ea0389, Concurrency::safe, 0},
{"nppiFilterColumn_32f_C1R_Ctx", &i_c58a65f, Concurrency::safe, 0},
{"nppiFilterColumn_32f_C3R_Ctx", &i_a123216, Concurrency::safe, 0},
{"nppiFilterColumn_32f_C4R_Ctx", &i_f3d5e8a, Concurrency::safe, 0},
{"nppiFilterColumn_64f_C1R_Ctx", &i_c58a65f, Concurrency::safe, 0},
{"nppiFilterColumn_8u_AC4R_Ctx", &i_c4f9836, Concurrency::safe, 0},
{"nppiFilterColumn_8u_C1R_Ctx", &i_5c80b44, Concurrency::safe, 0},
{"nppiFilterColumn_8u_C3R_Ctx", &i_70264f2, Concurrency::safe, 0},
{"nppiFilterColumn_8u_C4R_Ctx", &i_3e9a422, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_16s_AC4R_Ctx", &i_4569b13, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_16s_C1R_Ctx", &i_c8c28d3, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_16s_C3R_Ctx", &i_36a2875, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_16s_C4R_Ctx", &i_63cdba8, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_16u_AC4R_Ctx", &i_4569b13, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_16u_C1R_Ctx", &i_c8c28d3, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_16u_C3R_Ctx", &i_36a2875, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_16u_C4R_Ctx", &i_63cdba8, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_32f_AC4R_Ctx", &i_4569b13, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_32f_C1R_Ctx", &i_c8c28d3, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_32f_C3R_Ctx", &i_36a2875, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_32f_C4R_Ctx", &i_63cdba8, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_8u_AC4R_Ctx", &i_4569b13, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_8u_C1R_Ctx", &i_c8c28d3, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_8u_C3R_Ctx", &i_36a2875, Concurrency::safe, 0},
{"nppiFilterGaussAdvancedBorder_8u_C4R_Ctx", &i_63cdba8, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_16s_AC4R_Ctx", &i_f682f49, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_16s_C1R_Ctx", &i_0d071cc, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_16s_C3R_Ctx", &i_2c470e7, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_16s_C4R_Ctx", &i_c947983, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_16u_AC4R_Ctx", &i_f682f49, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_16u_C1R_Ctx", &i_0d071cc, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_16u_C3R_Ctx", &i_2c470e7, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_16u_C4R_Ctx", &i_c947983, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_32f_AC4R_Ctx", &i_f682f49, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_32f_C1R_Ctx", &i_0d071cc, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_32f_C3R_Ctx", &i_2c470e7, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_32f_C4R_Ctx", &i_c947983, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_8u_AC4R_Ctx", &i_f682f49, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_8u_C1R_Ctx", &i_0d071cc, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_8u_C3R_Ctx", &i_2c470e7, Concurrency::safe, 0},
{"nppiFilterGaussAdvanced_8u_C4R_Ctx", &i_c947983, Concurrency::safe, 0},
{"nppiFilterGaussBorder_16s_AC4R_Ctx", &i_7acd683, Concurrency::safe, 0},
{"nppiFilterGaussBorder_16s_C1R_Ctx", &i_8eac237, Concurrency::safe, 0},
{"nppiFilterGaussBorder_16s_C3R_Ctx", &i_8b5351d, Concurrency::safe, 0},
{"nppiFilterGaussBorder_16s_C4R_Ctx", &i_4d5150c, Concurrency::safe, 0},
{"nppiFilterGaussBorder_16u_AC4R_Ctx", &i_7acd683, Concurrency::safe, 0},
{"nppiFilterGaussBorder_16u_C1R_Ctx", &i_8eac237, Concurrency::safe, 0},
{"nppiFilterGaussBorder_16u_C3R_Ctx", &i_8b5351d, Concurrency::safe, 0},
{"nppiFilterGaussBorder_16u_C4R_Ctx", &i_4d5150c, Concurrency::safe, 0},
{"nppiFilterGaussBorder_32f_AC4R_Ctx", &i_7acd683, Concurrency::safe, 0},
{"nppiFilterGaussBorder_32f_C1R_Ctx", &i_8eac237, Concurrency::safe, 0},
{"nppiFilterGaussBorder_32f_C3R_Ctx", &i_8b5351d, Concurrency::safe, 0},
{"nppiFilterGaussBorder_32f_C4R_Ctx", &i_4d5150c, Concurrency::safe, 0},
{"nppiFilterGaussBorder_8u_AC4R_Ctx", &i_7acd683, Concurrency::safe, 0},
{"nppiFilterGaussBorder_8u_C1R_Ctx", &i_8eac237, Concurrency::safe, 0},
{"nppiFilterGaussBorder_8u_C3R_Ctx", &i_8b5351d, Concurrency::safe, 0},
{"nppiFilterGaussBorder_8u_C4R_Ctx", &i_4d5150c, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerDownBorder_16u_C1R_Ctx", &i_2373360, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerDownBorder_16u_C3R_Ctx", &i_0dc2e2e, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerDownBorder_32f_C1R_Ctx", &i_2373360, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerDownBorder_32f_C3R_Ctx", &i_0dc2e2e, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerDownBorder_8u_C1R_Ctx", &i_2373360, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerDownBorder_8u_C3R_Ctx", &i_0dc2e2e, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerUpBorder_16u_C1R_Ctx", &i_2373360, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerUpBorder_16u_C3R_Ctx", &i_0dc2e2e, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerUpBorder_32f_C1R_Ctx", &i_2373360, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerUpBorder_32f_C3R_Ctx", &i_0dc2e2e, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerUpBorder_8u_C1R_Ctx", &i_2373360, Concurrency::safe, 0},
{"nppiFilterGaussPyramidLayerUpBorder_8u_C3R_Ctx", &i_0dc2e2e, Concurrency::safe, 0},
{"nppiFilterGauss_16s_AC4R_Ctx", &i_82937e8, Concurrency::safe, 0},
{"nppiFilterGauss_16s_C1R_Ctx", &i_6ac7891, Concurrency::safe, 0},
{"nppiFilterGauss_16s_C3R_Ctx", &i_73bcd97, Concurrency::safe, 0},
{"nppiFilterGauss_16s_C4R_Ctx", &i_4c3a32a, Concurrency::safe, 0},
{"nppiFilterGauss_16u_AC4R_Ctx", &i_82937e8, Concurrency::safe, 0},
{"nppiFilterGauss_16u_C1R_Ctx", &i_6ac7891, Concurrency::safe, 0},
{"nppiFilterGauss_16u_C3R_Ctx", &i_73bcd97, Concurrency::safe, 0},
{"nppiFilterGauss_16u_C4R_Ctx", &i_4c3a32a, Concurrency::safe, 0},
{"nppiFilterGauss_32f_AC4R_Ctx", &i_82937e8, Concurrency::safe, 0},
{"nppiFilterGauss_32f_C1R_Ctx", &i_6ac7891, Concurrency::safe, 0},
{"nppiFilterGauss_32f_C3R_Ctx", &i_73bcd97, Concurrency::safe, 0},
{"nppiFilterGauss_32f_C4R_Ctx", &i_4c3a32a, Concurrency::safe, 0},
{"nppiFilterGauss_8u_AC4R_Ctx", &i_82937e8, Concurrency::safe, 0},
{"nppiFilterGauss_8u_C1R_Ctx", &i_6ac7891, Concurrency::safe, 0},
{"nppiFilterGauss_8u_C3R_Ctx", &i_73bcd97, Concurrency::safe, 0},
{"nppiFilterGauss_8u_C4R_Ctx", &i_4c3a32a, Concurrency::safe, 0},
{"nppiFilterHarrisCornersBorder_8u32f_C1R_Ctx", &i_38344cb, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_16s_AC4R_Ctx", &i_f6279c6, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_16s_C1R_Ctx", &i_b96f8b7, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_16s_C3R_Ctx", &i_5bc311b, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_16s_C4R_Ctx", &i_1c7a4b1, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_16u_AC4R_Ctx", &i_f6279c6, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_16u_C1R_Ctx", &i_b96f8b7, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_16u_C3R_Ctx", &i_5bc311b, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_16u_C4R_Ctx", &i_1c7a4b1, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_32f_AC4R_Ctx", &i_f6279c6, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_32f_C1R_Ctx", &i_b96f8b7, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_32f_C3R_Ctx", &i_5bc311b, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_32f_C4R_Ctx", &i_1c7a4b1, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_8u_AC4R_Ctx", &i_f6279c6, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_8u_C1R_Ctx", &i_b96f8b7, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_8u_C3R_Ctx", &i_5bc311b, Concurrency::safe, 0},
{"nppiFilterHighPassBorder_8u_C4R_Ctx", &i_1c7a4b1, Concurrency::safe, 0},
{"nppiFilterHighPass_16s_AC4R_Ctx", &i_c82bcab, Concurrency::safe, 0},
{"nppiFilterHighPass_16s_C1R_Ctx", &i_e81d852, Concurrency::safe, 0},
{"nppiFilterHighPass_16s_C3R_Ctx", &i_b10464f, Concurrency::safe, 0},
{"nppiFilterHighPass_16s_C4R_Ctx", &i_951580c, Concurrency::safe, 0},
{"nppiFilterHighPass_16u_AC4R_Ctx", &i_c82bcab, Concurrency::safe, 0},
{"nppiFilterHighPass_16u_C1R_Ctx", &i_e81d852, Concurrency::safe, 0},
{"nppiFilterHighPass_16u_C3R_Ctx", &i_b10464f, Concurrency::safe, 0},
{"nppiFilterHighPass_16u_C4R_Ctx", &i_951580c, Concurrency::safe, 0},
{"nppiFilterHighPass_32f_AC4R_Ctx", &i_c82bcab, Concurrency::safe, 0},
{"nppiFilterHighPass_32f_C1R_Ctx", &i_e81d852, Concurrency::safe, 0},
{"nppiFilterHighPass_32f_C3R_Ctx", &i_b10464f, Concurrency::safe, 0},
{"nppiFilterHighPass_32f_C4R_Ctx", &i_951580c, Concurrency::safe, 0},
{"nppiFilterHighPass_8u_AC4R_Ctx", &i_c82bcab, Concurrency::safe, 0},
{"nppiFilterHighPass_8u_C1R_Ctx", &i_e81d852, Concurrency::safe, 0},
{"nppiFilterHighPass_8u_C3R_Ctx", &i_b10464f, Concurrency::safe, 0},
{"nppiFilterHighPass_8u_C4R_Ctx", &i_951580c, Concurrency::safe, 0},
{"nppiFilterHoughLineRegion_8u32f_C1R_Ctx", &i_a77744e, Concurrency::unproven, 0},
{"nppiFilterHoughLine_8u32f_C1R_Ctx", &i_26aad25, Concurrency::unproven, 0},
{"nppiFilterLaplaceBorder_16s_AC4R_Ctx", &i_c56e6bc, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_16s_C1R_Ctx", &i_1d3f2fe, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_16s_C3R_Ctx", &i_4c2d314, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_16s_C4R_Ctx", &i_997dd2c, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_32f_AC4R_Ctx", &i_c56e6bc, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_32f_C1R_Ctx", &i_1d3f2fe, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_32f_C3R_Ctx", &i_4c2d314, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_32f_C4R_Ctx", &i_997dd2c, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_8s16s_C1R_Ctx", &i_1d3f2fe, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_8u16s_C1R_Ctx", &i_1d3f2fe, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_8u_AC4R_Ctx", &i_c56e6bc, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_8u_C1R_Ctx", &i_1d3f2fe, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_8u_C3R_Ctx", &i_4c2d314, Concurrency::safe, 0},
{"nppiFilterLaplaceBorder_8u_C4R_Ctx", &i_997dd2c, Concurrency::safe, 0},
{"nppiFilterLaplace_16s_AC4R_Ctx", &i_5f7f3ba, Concurrency::safe, 0},
{"nppiFilterLaplace_16s_C1R_Ctx", &i_831d0b0, Concurrency::safe, 0},
{"nppiFilterLaplace_16s_C3R_Ctx", &i_1942dc7, Concurrency::safe, 0},
{"nppiFilterLaplace_16s_C4R_Ctx", &i_ec04506, Concurrency::safe, 0},
{"nppiFilterLaplace_32f_AC4R_Ctx", &i_5f7f3ba, Concurrency::safe, 0},
{"nppiFilterLaplace_32f_C1R_Ctx", &i_831d0b0, Concurrency::safe, 0},
{"nppiFilterLaplace_32f_C3R_Ctx", &i_1942dc7, Concurrency::safe, 0},
{"nppiFilterLaplace_32f_C4R_Ctx", &i_ec04506, Concurrency::safe, 0},
{"nppiFilterLaplace_8s16s_C1R_Ctx", &i_831d0b0, Concurrency::safe, 0},
{"nppiFilterLaplace_8u16s_C1R_Ctx", &i_831d0b0, Concurrency::safe, 0},
{"nppiFilterLaplace_8u_AC4R_Ctx", &i_5f7f3ba, Concurrency::safe, 0},
{"nppiFilterLaplace_8u_C1R_Ctx", &i_831d0b0, Concurrency::safe, 0},
{"nppiFilterLaplace_8u_C3R_Ctx", &i_1942dc7, Concurrency::safe, 0},
{"nppiFilterLaplace_8u_C4R_Ctx", &i_ec04506, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_16s_AC4R_Ctx", &i_8a59ee6, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_16s_C1R_Ctx", &i_bacf0a6, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_16s_C3R_Ctx", &i_25afba0, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_16s_C4R_Ctx", &i_61c48d5, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_16u_AC4R_Ctx", &i_8a59ee6, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_16u_C1R_Ctx", &i_bacf0a6, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_16u_C3R_Ctx", &i_25afba0, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_16u_C4R_Ctx", &i_61c48d5, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_32f_AC4R_Ctx", &i_8a59ee6, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_32f_C1R_Ctx", &i_bacf0a6, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_32f_C3R_Ctx", &i_25afba0, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_32f_C4R_Ctx", &i_61c48d5, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_8u_AC4R_Ctx", &i_8a59ee6, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_8u_C1R_Ctx", &i_bacf0a6, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_8u_C3R_Ctx", &i_25afba0, Concurrency::safe, 0},
{"nppiFilterLowPassBorder_8u_C4R_Ctx", &i_61c48d5, Concurrency::safe, 0},
{"nppiFilterLowPass_16s_AC4R_Ctx", &i_4316642, Concurrency::safe, 0},
{"nppiFilterLowPass_16s_C1R_Ctx", &i_64d5617, Concurrency::safe, 0},
{"nppiFilterLowPass_16s_C3R_Ctx", &i_a49c08d, Concurrency::safe, 0},
{"nppiFilterLowPass_16s_C4R_Ctx", &i_7aae053, Concurrency::safe, 0},
{"nppiFilterLowPass_16u_AC4R_Ctx", &i_4316642, Concurrency::safe, 0},
{"nppiFilterLowPass_16u_C1R_Ctx", &i_64d5617, Concurrency::safe, 0},
{"nppiFilterLowPass_16u_C3R_Ctx", &i_a49c08d, Concurrency::safe, 0},
{"nppiFilterLowPass_16u_C4R_Ctx", &i_7aae053, Concurrency::safe, 0},
{"nppiFilterLowPass_32f_AC4R_Ctx", &i_4316642, Concurrency::safe, 0},
{"nppiFilterLowPass_32f_C1R_Ctx", &i_64d5617, Concurrency::safe, 0},
{"nppiFilterLowPass_32f_C3R_Ctx", &i_a49c08d, Concurrency::safe, 0},
{"nppiFilterLowPass_32f_C4R_Ctx", &i_7aae053, Concurrency::safe, 0},
{"nppiFilterLowPass_8u_AC4R_Ctx", &i_4316642, Concurrency::safe, 0},
{"nppiFilterLowPass_8u_C1R_Ctx", &i_64d5617, Concurrency::safe, 0},
{"nppiFilterLowPass_8u_C3R_Ctx", &i_a49c08d, Concurrency::safe, 0},
{"nppiFilterLowPass_8u_C4R_Ctx", &i_7aae053, Concurrency::safe, 0},
{"nppiFilterMaxBorder_16s_AC4R_Ctx", &i_5553832, Concurrency::safe, 0},
{"nppiFilterMaxBorder_16s_C1R_Ctx", &i_c780e85, Concurrency::safe, 0},
{"nppiFilterMaxBorder_16s_C3R_Ctx", &i_314ae0c, Concurrency::safe, 0},
{"nppiFilterMaxBorder_16s_C4R_Ctx", &i_1df8d64, Concurrency::safe, 0},
{"nppiFilterMaxBorder_16u_AC4R_Ctx", &i_5553832, Concurrency::safe, 0},
{"nppiFilterMaxBorder_16u_C1R_Ctx", &i_c780e85, Concurrency::safe, 0},
{"nppiFilterMaxBorder_16u_C3R_Ctx", &i_314ae0c, Concurrency::safe, 0},
{"nppiFilterMaxBorder_16u_C4R_Ctx", &i_1df8d64, Concurrency::safe, 0},
{"nppiFilterMaxBorder_32f_AC4R_Ctx", &i_5553832, Concurrency::safe, 0},
{"nppiFilterMaxBorder_32f_C1R_Ctx", &i_c780e85, Concurrency::safe, 0},
{"nppiFilterMaxBorder_32f_C3R_Ctx", &i_314ae0c, Concurrency::safe, 0},
{"nppiFilterMaxBorder_32f_C4R_Ctx", &i_1df8d64, Concurrency::safe, 0},
{"nppiFilterMaxBorder_8u_AC4R_Ctx", &i_5553832, Concurrency::safe, 0},
{"nppiFilterMaxBorder_8u_C1R_Ctx", &i_c780e85, Concurrency::safe, 0},
{"nppiFilterMaxBorder_8u_C3R_Ctx", &i_314ae0c, Concurrency::safe, 0},
{"nppiFilterMaxBorder_8u_C4R_Ctx", &i_1df8d64, Concurrency::safe, 0},
{"nppiFilterMax_16s_AC4R_Ctx", &i_035938d, Concurrency::safe, 0},
{"nppiFilterMax_16s_C1R_Ctx", &i_9f6cad3, Concurrency::safe, 0},
{"nppiFilterMax_16s_C3R_Ctx", &i_7c5fcc2, Concurrency::safe, 0},
{"nppiFilterMax_16s_C4R_Ctx", &i_8119450, Concurrency::safe, 0},
{"nppiFilterMax_16u_AC4R_Ctx", &i_035938d, Concurrency::safe, 0},
{"nppiFilterMax_16u_C1R_Ctx", &i_9f6cad3, Concurrency::safe, 0},
{"nppiFilterMax_16u_C3R_Ctx", &i_7c5fcc2, Concurrency::safe, 0},
{"nppiFilterMax_16u_C4R_Ctx", &i_8119450, Concurrency::safe, 0},
{"nppiFilterMax_32f_AC4R_Ctx", &i_035938d, Concurrency::safe, 0},
{"nppiFilterMax_32f_C1R_Ctx", &i_9f6cad3, Concurrency::safe, 0},
{"nppiFilterMax_32f_C3R_Ctx", &i_7c5fcc2, Concurrency::safe, 0},
{"nppiFilterMax_32f_C4R_Ctx", &i_8119450, Concurrency::safe, 0},
{"nppiFilterMax_8u_AC4R_Ctx", &i_035938d, Concurrency::safe, 0},
{"nppiFilterMax_8u_C1R_Ctx", &i_9f6cad3, Concurrency::safe, 0},
{"nppiFilterMax_8u_C3R_Ctx", &i_7c5fcc2, Concurrency::safe, 0},
{"nppiFilterMax_8u_C4R_Ctx", &i_8119450, Concurrency::safe, 0},
{"nppiFilterMedianBorder_16s_AC4R_Ctx", &i_d86e07b, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx"}},
{"nppiFilterMedianBorder_16s_C1R_Ctx", &i_bd55478, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_16s_C1R_Ctx"}},
{"nppiFilterMedianBorder_16s_C3R_Ctx", &i_840d543, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_16s_C3R_Ctx"}},
{"nppiFilterMedianBorder_16s_C4R_Ctx", &i_aadadea, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_16s_C4R_Ctx"}},
{"nppiFilterMedianBorder_16u_AC4R_Ctx", &i_d86e07b, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_16u_AC4R_Ctx"}},
{"nppiFilterMedianBorder_16u_C1R_Ctx", &i_bd55478, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_16u_C1R_Ctx"}},
{"nppiFilterMedianBorder_16u_C3R_Ctx", &i_840d543, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_16u_C3R_Ctx"}},
{"nppiFilterMedianBorder_16u_C4R_Ctx", &i_aadadea, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_16u_C4R_Ctx"}},
{"nppiFilterMedianBorder_32f_AC4R_Ctx", &i_d86e07b, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_32f_AC4R_Ctx"}},
{"nppiFilterMedianBorder_32f_C1R_Ctx", &i_bd55478, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_32f_C1R_Ctx"}},
{"nppiFilterMedianBorder_32f_C3R_Ctx", &i_840d543, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_32f_C3R_Ctx"}},
{"nppiFilterMedianBorder_32f_C4R_Ctx", &i_aadadea, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_32f_C4R_Ctx"}},
{"nppiFilterMedianBorder_8u_AC4R_Ctx", &i_d86e07b, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_8u_AC4R_Ctx"}},
{"nppiFilterMedianBorder_8u_C1R_Ctx", &i_bd55478, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_8u_C1R_Ctx"}},
{"nppiFilterMedianBorder_8u_C3R_Ctx", &i_840d543, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_8u_C3R_Ctx"}},
{"nppiFilterMedianBorder_8u_C4R_Ctx", &i_aadadea, Concurrency::unsafe, 0, {"nppiFilterMedianBorderGetBufferSize_8u_C4R_Ctx"}},
{"nppiFilterMedian_16s_AC4R_Ctx", &i_f68f708, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_16s_AC4R_Ctx"}},
{"nppiFilterMedian_16s_C1R_Ctx", &i_68440c0, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_16s_C1R_Ctx"}},
{"nppiFilterMedian_16s_C3R_Ctx", &i_36644f2, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_16s_C3R_Ctx"}},
{"nppiFilterMedian_16s_C4R_Ctx", &i_94db768, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_16s_C4R_Ctx"}},
{"nppiFilterMedian_16u_AC4R_Ctx", &i_f68f708, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_16u_AC4R_Ctx"}},
{"nppiFilterMedian_16u_C1R_Ctx", &i_68440c0, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_16u_C1R_Ctx"}},
{"nppiFilterMedian_16u_C3R_Ctx", &i_36644f2, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_16u_C3R_Ctx"}},
{"nppiFilterMedian_16u_C4R_Ctx", &i_94db768, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_16u_C4R_Ctx"}},
{"nppiFilterMedian_32f_AC4R_Ctx", &i_f68f708, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_32f_AC4R_Ctx"}},
{"nppiFilterMedian_32f_C1R_Ctx", &i_68440c0, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_32f_C1R_Ctx"}},
{"nppiFilterMedian_32f_C3R_Ctx", &i_36644f2, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_32f_C3R_Ctx"}},
{"nppiFilterMedian_32f_C4R_Ctx", &i_94db768, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_32f_C4R_Ctx"}},
{"nppiFilterMedian_8u_AC4R_Ctx", &i_f68f708, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_8u_AC4R_Ctx"}},
{"nppiFilterMedian_8u_C1R_Ctx", &i_68440c0, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_8u_C1R_Ctx"}},
{"nppiFilterMedian_8u_C3R_Ctx", &i_36644f2, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_8u_C3R_Ctx"}},
{"nppiFilterMedian_8u_C4R_Ctx", &i_94db768, Concurrency::unsafe, 0, {"nppiFilterMedianGetBufferSize_8u_C4R_Ctx"}},
{"nppiFilterMinBorder_16s_AC4R_Ctx", &i_437dc18, Concurrency::safe, 0},
{"nppiFilterMinBorder_16s_C1R_Ctx", &i_5d4d889, Concurrency::safe, 0},
{"nppiFilterMinBorder_16s_C3R_Ctx", &i_1bb9151, Concurrency::safe, 0},
{"nppiFilterMinBorder_16s_C4R_Ctx", &i_a710ce2, Concurrency::safe, 0},
{"nppiFilterMinBorder_16u_AC4R_Ctx", &i_437dc18, Concurrency::safe, 0},
{"nppiFilterMinBorder_16u_C1R_Ctx", &i_5d4d889, Concurrency::safe, 0},
{"nppiFilterMinBorder_16u_C3R_Ctx", &i_1bb9151, Concurrency::safe, 0},
{"nppiFilterMinBorder_16u_C4R_Ctx", &i_a710ce2, Concurrency::safe, 0},
{"nppiFilterMinBorder_32f_AC4R_Ctx", &i_437dc18, Concurrency::safe, 0},
{"nppiFilterMinBorder_32f_C1R_Ctx", &i_5d4d889, Concurrency::safe, 0},
{"nppiFilterMinBorder_32f_C3R_Ctx", &i_1bb9151, Concurrency::safe, 0},
{"nppiFilterMinBorder_32f_C4R_Ctx", &i_a710ce2, Concurrency::safe, 0},
{"nppiFilterMinBorder_8u_AC4R_Ctx", &i_437dc18, Concurrency::safe, 0},
{"nppiFilterMinBorder_8u_C1R_Ctx", &i_5d4d889, Concurrency::safe, 0},
{"nppiFilterMinBorder_8u_C3R_Ctx", &i_1bb9151, Concurrency::safe, 0},
{"nppiFilterMinBorder_8u_C4R_Ctx", &i_a710ce2, Concurrency::safe, 0},
{"nppiFilterMin_16s_AC4R_Ctx", &i_73dc253, Concurrency::safe, 0},
{"nppiFilterMin_16s_C1R_Ctx", &i_5c52b91, Concurrency::safe, 0},
{"nppiFilterMin_16s_C3R_Ctx", &i_d656bdb, Concurrency::safe, 0},
{"nppiFilterMin_16s_C4R_Ctx", &i_4af5cd7, Concurrency::safe, 0},
{"nppiFilterMin_16u_AC4R_Ctx", &i_73dc253, Concurrency::safe, 0},
{"nppiFilterMin_16u_C1R_Ctx", &i_5c52b91, Concurrency::safe, 0},
{"nppiFilterMin_16u_C3R_Ctx", &i_d656bdb, Concurrency::safe, 0},
{"nppiFilterMin_16u_C4R_Ctx", &i_4af5cd7, Concurrency::safe, 0},
{"nppiFilterMin_32f_AC4R_Ctx", &i_73dc253, Concurrency::safe, 0},
{"nppiFilterMin_32f_C1R_Ctx", &i_5c52b91, Concurrency::safe, 0},
{"nppiFilterMin_32f_C3R_Ctx", &i_d656bdb, Concurrency::safe, 0},
{"nppiFilterMin_32f_C4R_Ctx", &i_4af5cd7, Concurrency::safe, 0},
{"nppiFilterMin_8u_AC4R_Ctx", &i_73dc253, Concurrency::safe, 0},
{"nppiFilterMin_8u_C1R_Ctx", &i_5c52b91, Concurrency::safe, 0},
{"nppiFilterMin_8u_C3R_Ctx", &i_d656bdb, Concurrency::safe, 0},
{"nppiFilterMin_8u_C4R_Ctx", &i_4af5cd7, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_16s_AC4R_Ctx", &i_03ad06b, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_16s_C1R_Ctx", &i_0dc59f3, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_16s_C3R_Ctx", &i_72af0e2, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_16s_C4R_Ctx", &i_dee2a15, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_32f_AC4R_Ctx", &i_03ad06b, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_32f_C1R_Ctx", &i_0dc59f3, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_32f_C3R_Ctx", &i_72af0e2, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_32f_C4R_Ctx", &i_dee2a15, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_8u_AC4R_Ctx", &i_03ad06b, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_8u_C1R_Ctx", &i_0dc59f3, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_8u_C3R_Ctx", &i_72af0e2, Concurrency::safe, 0},
{"nppiFilterPrewittHorizBorder_8u_C4R_Ctx", &i_dee2a15, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_16s_AC4R_Ctx", &i_14747a2, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_16s_C1R_Ctx", &i_43f2a7e, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_16s_C3R_Ctx", &i_75fd970, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_16s_C4R_Ctx", &i_9886e2c, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_32f_AC4R_Ctx", &i_14747a2, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_32f_C1R_Ctx", &i_43f2a7e, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_32f_C3R_Ctx", &i_75fd970, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_32f_C4R_Ctx", &i_9886e2c, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_8u_AC4R_Ctx", &i_14747a2, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_8u_C1R_Ctx", &i_43f2a7e, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_8u_C3R_Ctx", &i_75fd970, Concurrency::safe, 0},
{"nppiFilterPrewittHoriz_8u_C4R_Ctx", &i_9886e2c, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_16s_AC4R_Ctx", &i_36ba10f, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_16s_C1R_Ctx", &i_e1d7fea, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_16s_C3R_Ctx", &i_a837f99, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_16s_C4R_Ctx", &i_36b6e42, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_32f_AC4R_Ctx", &i_36ba10f, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_32f_C1R_Ctx", &i_e1d7fea, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_32f_C3R_Ctx", &i_a837f99, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_32f_C4R_Ctx", &i_36b6e42, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_8u_AC4R_Ctx", &i_36ba10f, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_8u_C1R_Ctx", &i_e1d7fea, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_8u_C3R_Ctx", &i_a837f99, Concurrency::safe, 0},
{"nppiFilterPrewittVertBorder_8u_C4R_Ctx", &i_36b6e42, Concurrency::safe, 0},
{"nppiFilterPrewittVert_16s_AC4R_Ctx", &i_38e73df, Concurrency::safe, 0},
{"nppiFilterPrewittVert_16s_C1R_Ctx", &i_ca75052, Concurrency::safe, 0},
{"nppiFilterPrewittVert_16s_C3R_Ctx", &i_6fee55e, Concurrency::safe, 0},
{"nppiFilterPrewittVert_16s_C4R_Ctx", &i_88f3505, Concurrency::safe, 0},
{"nppiFilterPrewittVert_32f_AC4R_Ctx", &i_38e73df, Concurrency::safe, 0},
{"nppiFilterPrewittVert_32f_C1R_Ctx", &i_ca75052, Concurrency::safe, 0},
{"nppiFilterPrewittVert_32f_C3R_Ctx", &i_6fee55e, Concurrency::safe, 0},
{"nppiFilterPrewittVert_32f_C4R_Ctx", &i_88f3505, Concurrency::safe, 0},
{"nppiFilterPrewittVert_8u_AC4R_Ctx", &i_38e73df, Concurrency::safe, 0},
{"nppiFilterPrewittVert_8u_C1R_Ctx", &i_ca75052, Concurrency::safe, 0},
{"nppiFilterPrewittVert_8u_C3R_Ctx", &i_6fee55e, Concurrency::safe, 0},
{"nppiFilterPrewittVert_8u_C4R_Ctx", &i_88f3505, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_16s_AC4R_Ctx", &i_c8a9092, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_16s_C1R_Ctx", &i_44c37f1, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_16s_C3R_Ctx", &i_e85d82b, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_16s_C4R_Ctx", &i_2c192e1, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_32f_AC4R_Ctx", &i_c8a9092, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_32f_C1R_Ctx", &i_44c37f1, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_32f_C3R_Ctx", &i_e85d82b, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_32f_C4R_Ctx", &i_2c192e1, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_8u_AC4R_Ctx", &i_c8a9092, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_8u_C1R_Ctx", &i_44c37f1, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_8u_C3R_Ctx", &i_e85d82b, Concurrency::safe, 0},
{"nppiFilterRobertsDownBorder_8u_C4R_Ctx", &i_2c192e1, Concurrency::safe, 0},
{"nppiFilterRobertsDown_16s_AC4R_Ctx", &i_b1ebdc2, Concurrency::safe, 0},
{"nppiFilterRobertsDown_16s_C1R_Ctx", &i_eec5fee, Concurrency::safe, 0},
{"nppiFilterRobertsDown_16s_C3R_Ctx", &i_1904dbb, Concurrency::safe, 0},
{"nppiFilterRobertsDown_16s_C4R_Ctx", &i_3d83d13, Concurrency::safe, 0},
{"nppiFilterRobertsDown_32f_AC4R_Ctx", &i_b1ebdc2, Concurrency::safe, 0},
{"nppiFilterRobertsDown_32f_C1R_Ctx", &i_eec5fee, Concurrency::safe, 0},
{"nppiFilterRobertsDown_32f_C3R_Ctx", &i_1904dbb, Concurrency::safe, 0},
{"nppiFilterRobertsDown_32f_C4R_Ctx", &i_3d83d13, Concurrency::safe, 0},
{"nppiFilterRobertsDown_8u_AC4R_Ctx", &i_b1ebdc2, Concurrency::safe, 0},
{"nppiFilterRobertsDown_8u_C1R_Ctx", &i_eec5fee, Concurrency::safe, 0},
{"nppiFilterRobertsDown_8u_C3R_Ctx", &i_1904dbb, Concurrency::safe, 0},
{"nppiFilterRobertsDown_8u_C4R_Ctx", &i_3d83d13, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_16s_AC4R_Ctx", &i_633d699, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_16s_C1R_Ctx", &i_6526962, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_16s_C3R_Ctx", &i_63b59cb, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_16s_C4R_Ctx", &i_bf732e4, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_32f_AC4R_Ctx", &i_633d699, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_32f_C1R_Ctx", &i_6526962, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_32f_C3R_Ctx", &i_63b59cb, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_32f_C4R_Ctx", &i_bf732e4, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_8u_AC4R_Ctx", &i_633d699, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_8u_C1R_Ctx", &i_6526962, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_8u_C3R_Ctx", &i_63b59cb, Concurrency::safe, 0},
{"nppiFilterRobertsUpBorder_8u_C4R_Ctx", &i_bf732e4, Concurrency::safe, 0},
{"nppiFilterRobertsUp_16s_AC4R_Ctx", &i_355b71f, Concurrency::safe, 0},
{"nppiFilterRobertsUp_16s_C1R_Ctx", &i_2c202e7, Concurrency::safe, 0},
{"nppiFilterRobertsUp_16s_C3R_Ctx", &i_242bee0, Concurrency::safe, 0},
{"nppiFilterRobertsUp_16s_C4R_Ctx", &i_93236ad, Concurrency::safe, 0},
{"nppiFilterRobertsUp_32f_AC4R_Ctx", &i_355b71f, Concurrency::safe, 0},
{"nppiFilterRobertsUp_32f_C1R_Ctx", &i_2c202e7, Concurrency::safe, 0},
{"nppiFilterRobertsUp_32f_C3R_Ctx", &i_242bee0, Concurrency::safe, 0},
{"nppiFilterRobertsUp_32f_C4R_Ctx", &i_93236ad, Concurrency::safe, 0},
{"nppiFilterRobertsUp_8u_AC4R_Ctx", &i_355b71f, Concurrency::safe, 0},
{"nppiFilterRobertsUp_8u_C1R_Ctx", &i_2c202e7, Concurrency::safe, 0},
{"nppiFilterRobertsUp_8u_C3R_Ctx", &i_242bee0, Concurrency::safe, 0},
{"nppiFilterRobertsUp_8u_C4R_Ctx", &i_93236ad, Concurrency::safe, 0},
{"nppiFilterRow32f_16s_AC4R_Ctx", &i_e4038da, Concurrency::safe, 0},
{"nppiFilterRow32f_16s_C1R_Ctx", &i_4ea4a30, Concurrency::safe, 0},
{"nppiFilterRow32f_16s_C3R_Ctx", &i_e2db3dc, Concurrency::safe, 0},
{"nppiFilterRow32f_16s_C4R_Ctx", &i_5cfd798, Concurrency::safe, 0},
{"nppiFilterRow32f_16u_AC4R_Ctx", &i_e4038da, Concurrency::safe, 0},
{"nppiFilterRow32f_16u_C1R_Ctx", &i_4ea4a30, Concurrency::safe, 0},
{"nppiFilterRow32f_16u_C3R_Ctx", &i_e2db3dc, Concurrency::safe, 0},
{"nppiFilterRow32f_16u_C4R_Ctx", &i_5cfd798, Concurrency::safe, 0},
{"nppiFilterRow32f_8u_AC4R_Ctx", &i_e4038da, Concurrency::safe, 0},
{"nppiFilterRow32f_8u_C1R_Ctx", &i_4ea4a30, Concurrency::safe, 0},
{"nppiFilterRow32f_8u_C3R_Ctx", &i_e2db3dc, Concurrency::safe, 0},
{"nppiFilterRow32f_8u_C4R_Ctx", &i_5cfd798, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_16s_AC4R_Ctx", &i_be800a9, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_16s_C1R_Ctx", &i_c98dc86, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_16s_C3R_Ctx", &i_06d6652, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_16s_C4R_Ctx", &i_a33726c, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_16u_AC4R_Ctx", &i_be800a9, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_16u_C1R_Ctx", &i_c98dc86, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_16u_C3R_Ctx", &i_06d6652, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_16u_C4R_Ctx", &i_a33726c, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_8u_AC4R_Ctx", &i_be800a9, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_8u_C1R_Ctx", &i_c98dc86, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_8u_C3R_Ctx", &i_06d6652, Concurrency::safe, 0},
{"nppiFilterRowBorder32f_8u_C4R_Ctx", &i_a33726c, Concurrency::safe, 0},
{"nppiFilterRowBorder_16s_AC4R_Ctx", &i_b3dfb78, Concurrency::safe, 0},
{"nppiFilterRowBorder_16s_C1R_Ctx", &i_536d807, Concurrency::safe, 0},
{"nppiFilterRowBorder_16s_C3R_Ctx", &i_e4c13d3, Concurrency::safe, 0},
{"nppiFilterRowBorder_16s_C4R_Ctx", &i_e2a11ef, Concurrency::safe, 0},
{"nppiFilterRowBorder_16u_AC4R_Ctx", &i_b3dfb78, Concurrency::safe, 0},
{"nppiFilterRowBorder_16u_C1R_Ctx", &i_536d807, Concurrency::safe, 0},
{"nppiFilterRowBorder_16u_C3R_Ctx", &i_e4c13d3, Concurrency::safe, 0},
{"nppiFilterRowBorder_16u_C4R_Ctx", &i_e2a11ef, Concurrency::safe, 0},
{"nppiFilterRowBorder_32f_AC4R_Ctx", &i_be800a9, Concurrency::safe, 0},
{"nppiFilterRowBorder_32f_C1R_Ctx", &i_c98dc86, Concurrency::safe, 0},
{"nppiFilterRowBorder_32f_C3R_Ctx", &i_06d6652, Concurrency::safe, 0},
{"nppiFilterRowBorder_32f_C4R_Ctx", &i_a33726c, Concurrency::safe, 0},
{"nppiFilterRowBorder_8u_AC4R_Ctx", &i_b3dfb78, Concurrency::safe, 0},
{"nppiFilterRowBorder_8u_C1R_Ctx", &i_536d807, Concurrency::safe, 0},
{"nppiFilterRowBorder_8u_C3R_Ctx", &i_e4c13d3, Concurrency::safe, 0},
{"nppiFilterRowBorder_8u_C4R_Ctx", &i_e2a11ef, Concurrency::safe, 0},
{"nppiFilterRow_16s_AC4R_Ctx", &i_627562f, Concurrency::safe, 0},
{"nppiFilterRow_16s_C1R_Ctx", &i_b1a953e, Concurrency::safe, 0},
{"nppiFilterRow_16s_C3R_Ctx", &i_3840203, Concurrency::safe, 0},
{"nppiFilterRow_16s_C4R_Ctx", &i_32f02f9, Concurrency::safe, 0},
{"nppiFilterRow_16u_AC4R_Ctx", &i_627562f, Concurrency::safe, 0},
{"nppiFilterRow_16u_C1R_Ctx", &i_b1a953e, Concurrency::safe, 0},
{"nppiFilterRow_16u_C3R_Ctx", &i_3840203, Concurrency::safe, 0},
{"nppiFilterRow_16u_C4R_Ctx", &i_32f02f9, Concurrency::safe, 0},
{"nppiFilterRow_32f_AC4R_Ctx", &i_e4038da, Concurrency::safe, 0},
{"nppiFilterRow_32f_C1R_Ctx", &i_4ea4a30, Concurrency::safe, 0},
{"nppiFilterRow_32f_C3R_Ctx", &i_e2db3dc, Concurrency::safe, 0},
{"nppiFilterRow_32f_C4R_Ctx", &i_5cfd798, Concurrency::safe, 0},
{"nppiFilterRow_64f_C1R_Ctx", &i_4ea4a30, Concurrency::safe, 0},
{"nppiFilterRow_8u_AC4R_Ctx", &i_627562f, Concurrency::safe, 0},
{"nppiFilterRow_8u_C1R_Ctx", &i_b1a953e, Concurrency::safe, 0},
{"nppiFilterRow_8u_C3R_Ctx", &i_3840203, Concurrency::safe, 0},
{"nppiFilterRow_8u_C4R_Ctx", &i_32f02f9, Concurrency::safe, 0},
{"nppiFilterScharrHorizBorder_32f_C1R_Ctx", &i_cfb7785, Concurrency::safe, 0},
{"nppiFilterScharrHorizBorder_8s16s_C1R_Ctx", &i_cfb7785, Concurrency::safe, 0},
{"nppiFilterScharrHorizBorder_8u16s_C1R_Ctx", &i_cfb7785, Concurrency::safe, 0},
{"nppiFilterScharrHoriz_32f_C1R_Ctx", &i_e05916e, Concurrency::safe, 0},
{"nppiFilterScharrHoriz_8s16s_C1R_Ctx", &i_e05916e, Concurrency::safe, 0},
{"nppiFilterScharrHoriz_8u16s_C1R_Ctx", &i_e05916e, Concurrency::safe, 0},
{"nppiFilterScharrVertBorder_32f_C1R_Ctx", &i_71c14d2, Concurrency::safe, 0},
{"nppiFilterScharrVertBorder_8s16s_C1R_Ctx", &i_71c14d2, Concurrency::safe, 0},
{"nppiFilterScharrVertBorder_8u16s_C1R_Ctx", &i_71c14d2, Concurrency::safe, 0},
{"nppiFilterScharrVert_32f_C1R_Ctx", &i_403702e, Concurrency::safe, 0},
{"nppiFilterScharrVert_8s16s_C1R_Ctx", &i_403702e, Concurrency::safe, 0},
{"nppiFilterScharrVert_8u16s_C1R_Ctx", &i_403702e, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_16s_AC4R_Ctx", &i_eeea73c, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_16s_C1R_Ctx", &i_9a5ca73, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_16s_C3R_Ctx", &i_5fed3aa, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_16s_C4R_Ctx", &i_60d385e, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_16u_AC4R_Ctx", &i_eeea73c, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_16u_C1R_Ctx", &i_9a5ca73, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_16u_C3R_Ctx", &i_5fed3aa, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_16u_C4R_Ctx", &i_60d385e, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_32f_AC4R_Ctx", &i_eeea73c, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_32f_C1R_Ctx", &i_9a5ca73, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_32f_C3R_Ctx", &i_5fed3aa, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_32f_C4R_Ctx", &i_60d385e, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_8u_AC4R_Ctx", &i_eeea73c, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_8u_C1R_Ctx", &i_9a5ca73, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_8u_C3R_Ctx", &i_5fed3aa, Concurrency::safe, 0},
{"nppiFilterSharpenBorder_8u_C4R_Ctx", &i_60d385e, Concurrency::safe, 0},
{"nppiFilterSharpen_16s_AC4R_Ctx", &i_89cc1bb, Concurrency::safe, 0},
{"nppiFilterSharpen_16s_C1R_Ctx", &i_f9a717a, Concurrency::safe, 0},
{"nppiFilterSharpen_16s_C3R_Ctx", &i_6b798f1, Concurrency::safe, 0},
{"nppiFilterSharpen_16s_C4R_Ctx", &i_05806b4, Concurrency::safe, 0},
{"nppiFilterSharpen_16u_AC4R_Ctx", &i_89cc1bb, Concurrency::safe, 0},
{"nppiFilterSharpen_16u_C1R_Ctx", &i_f9a717a, Concurrency::safe, 0},
{"nppiFilterSharpen_16u_C3R_Ctx", &i_6b798f1, Concurrency::safe, 0},
{"nppiFilterSharpen_16u_C4R_Ctx", &i_05806b4, Concurrency::safe, 0},
{"nppiFilterSharpen_32f_AC4R_Ctx", &i_89cc1bb, Concurrency::safe, 0},
{"nppiFilterSharpen_32f_C1R_Ctx", &i_f9a717a, Concurrency::safe, 0},
{"nppiFilterSharpen_32f_C3R_Ctx", &i_6b798f1, Concurrency::safe, 0},
{"nppiFilterSharpen_32f_C4R_Ctx", &i_05806b4, Concurrency::safe, 0},
{"nppiFilterSharpen_8u_AC4R_Ctx", &i_89cc1bb, Concurrency::safe, 0},
{"nppiFilterSharpen_8u_C1R_Ctx", &i_f9a717a, Concurrency::safe, 0},
{"nppiFilterSharpen_8u_C3R_Ctx", &i_6b798f1, Concurrency::safe, 0},
{"nppiFilterSharpen_8u_C4R_Ctx", &i_05806b4, Concurrency::safe, 0},
{"nppiFilterSobelCrossBorder_32f_C1R_Ctx", &i_96c6428, Concurrency::safe, 0},
{"nppiFilterSobelCrossBorder_8s16s_C1R_Ctx", &i_91b9ed5, Concurrency::safe, 0},
{"nppiFilterSobelCrossBorder_8u16s_C1R_Ctx", &i_91b9ed5, Concurrency::safe, 0},
{"nppiFilterSobelCross_32f_C1R_Ctx", &i_ff68120, Concurrency::safe, 0},
{"nppiFilterSobelCross_8s16s_C1R_Ctx", &i_fa63906, Concurrency::safe, 0},
{"nppiFilterSobelCross_8u16s_C1R_Ctx", &i_fa63906, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_16s_AC4R_Ctx", &i_77fcdc3, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_16s_C1R_Ctx", &i_68e74e6, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_16s_C3R_Ctx", &i_50d1c9c, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_16s_C4R_Ctx", &i_7db52e1, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_32f_AC4R_Ctx", &i_77fcdc3, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_32f_C1R_Ctx", &i_68e74e6, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_32f_C3R_Ctx", &i_50d1c9c, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_32f_C4R_Ctx", &i_7db52e1, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_8s16s_C1R_Ctx", &i_9ceb49d, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_8u16s_C1R_Ctx", &i_9ceb49d, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_8u_AC4R_Ctx", &i_77fcdc3, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_8u_C1R_Ctx", &i_68e74e6, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_8u_C3R_Ctx", &i_50d1c9c, Concurrency::safe, 0},
{"nppiFilterSobelHorizBorder_8u_C4R_Ctx", &i_7db52e1, Concurrency::safe, 0},
{"nppiFilterSobelHorizMaskBorder_32f_C1R_Ctx", &i_9ceb49d, Concurrency::safe, 0},
{"nppiFilterSobelHorizMask_32f_C1R_Ctx", &i_22fb524, Concurrency::safe, 0},
{"nppiFilterSobelHorizSecondBorder_32f_C1R_Ctx", &i_96c6428, Concurrency::safe, 0},
{"nppiFilterSobelHorizSecondBorder_8s16s_C1R_Ctx", &i_141ad7e, Concurrency::safe, 0},
{"nppiFilterSobelHorizSecondBorder_8u16s_C1R_Ctx", &i_141ad7e, Concurrency::safe, 0},
{"nppiFilterSobelHorizSecond_32f_C1R_Ctx", &i_ff68120, Concurrency::safe, 0},
{"nppiFilterSobelHorizSecond_8s16s_C1R_Ctx", &i_52a2823, Concurrency::safe, 0},
{"nppiFilterSobelHorizSecond_8u16s_C1R_Ctx", &i_52a2823, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_16s_AC4R_Ctx", &i_a3df2f9, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_16s_C1R_Ctx", &i_ad64594, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_16s_C3R_Ctx", &i_00dc571, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_16s_C4R_Ctx", &i_0e2daf5, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_32f_AC4R_Ctx", &i_a3df2f9, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_32f_C1R_Ctx", &i_ad64594, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_32f_C3R_Ctx", &i_00dc571, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_32f_C4R_Ctx", &i_0e2daf5, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_8s16s_C1R_Ctx", &i_22fb524, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_8u16s_C1R_Ctx", &i_22fb524, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_8u_AC4R_Ctx", &i_a3df2f9, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_8u_C1R_Ctx", &i_ad64594, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_8u_C3R_Ctx", &i_00dc571, Concurrency::safe, 0},
{"nppiFilterSobelHoriz_8u_C4R_Ctx", &i_0e2daf5, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_16s_AC4R_Ctx", &i_dcd1fb1, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_16s_C1R_Ctx", &i_d175da0, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_16s_C3R_Ctx", &i_a881039, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_16s_C4R_Ctx", &i_f117f2c, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_32f_AC4R_Ctx", &i_dcd1fb1, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_32f_C1R_Ctx", &i_d175da0, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_32f_C3R_Ctx", &i_a881039, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_32f_C4R_Ctx", &i_f117f2c, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_8s16s_C1R_Ctx", &i_491f385, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_8u16s_C1R_Ctx", &i_491f385, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_8u_AC4R_Ctx", &i_dcd1fb1, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_8u_C1R_Ctx", &i_d175da0, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_8u_C3R_Ctx", &i_a881039, Concurrency::safe, 0},
{"nppiFilterSobelVertBorder_8u_C4R_Ctx", &i_f117f2c, Concurrency::safe, 0},
{"nppiFilterSobelVertMaskBorder_32f_C1R_Ctx", &i_491f385, Concurrency::safe, 0},
{"nppiFilterSobelVertMask_32f_C1R_Ctx", &i_c39dec0, Concurrency::safe, 0},
{"nppiFilterSobelVertSecondBorder_32f_C1R_Ctx", &i_96c6428, Concurrency::safe, 0},
{"nppiFilterSobelVertSecondBorder_8s16s_C1R_Ctx", &i_4bffa45, Concurrency::safe, 0},
{"nppiFilterSobelVertSecondBorder_8u16s_C1R_Ctx", &i_4bffa45, Concurrency::safe, 0},
{"nppiFilterSobelVertSecond_32f_C1R_Ctx", &i_ff68120, Concurrency::safe, 0},
{"nppiFilterSobelVertSecond_8s16s_C1R_Ctx", &i_2d7c3df, Concurrency::safe, 0},
{"nppiFilterSobelVertSecond_8u16s_C1R_Ctx", &i_2d7c3df, Concurrency::safe, 0},
{"nppiFilterSobelVert_16s_AC4R_Ctx", &i_a9567a1, Concurrency::safe, 0},
{"nppiFilterSobelVert_16s_C1R_Ctx", &i_f8094df, Concurrency::safe, 0},
{"nppiFilterSobelVert_16s_C3R_Ctx", &i_107b223, Concurrency::safe, 0},
{"nppiFilterSobelVert_16s_C4R_Ctx", &i_af59780, Concurrency::safe, 0},
{"nppiFilterSobelVert_32f_AC4R_Ctx", &i_a9567a1, Concurrency::safe, 0},
{"nppiFilterSobelVert_32f_C1R_Ctx", &i_f8094df, Concurrency::safe, 0},
{"nppiFilterSobelVert_32f_C3R_Ctx", &i_107b223, Concurrency::safe, 0},
{"nppiFilterSobelVert_32f_C4R_Ctx", &i_af59780, Concurrency::safe, 0},
{"nppiFilterSobelVert_8s16s_C1R_Ctx", &i_c39dec0, Concurrency::safe, 0},
{"nppiFilterSobelVert_8u16s_C1R_Ctx", &i_c39dec0, Concurrency::safe, 0},
{"nppiFilterSobelVert_8u_AC4R_Ctx", &i_a9567a1, Concurrency::safe, 0},
{"nppiFilterSobelVert_8u_C1R_Ctx", &i_f8094df, Concurrency::safe, 0},
{"nppiFilterSobelVert_8u_C3R_Ctx", &i_107b223, Concurrency::safe, 0},
{"nppiFilterSobelVert_8u_C4R_Ctx", &i_af59780, Concurrency::safe, 0},
{"nppiFilterThresholdAdaptiveBoxBorder_8u_C1R_Ctx", &i_f77bf48, Concurrency::safe, 0},
{"nppiFilterUnsharpBorder_16s_AC4R_Ctx", &i_1d4f7f5, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_16s_C1R_Ctx", &i_c60db9c, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_16s_C3R_Ctx", &i_f61f77d, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_16s_C4R_Ctx", &i_ef2a791, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_16u_AC4R_Ctx", &i_1d4f7f5, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_16u_C1R_Ctx", &i_c60db9c, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_16u_C3R_Ctx", &i_f61f77d, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_16u_C4R_Ctx", &i_ef2a791, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_32f_AC4R_Ctx", &i_1d4f7f5, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_32f_C1R_Ctx", &i_c60db9c, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_32f_C3R_Ctx", &i_f61f77d, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_32f_C4R_Ctx", &i_ef2a791, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_8u_AC4R_Ctx", &i_1d4f7f5, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_8u_C1R_Ctx", &i_c60db9c, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_8u_C3R_Ctx", &i_f61f77d, Concurrency::unsafe, 0},
{"nppiFilterUnsharpBorder_8u_C4R_Ctx", &i_ef2a791, Concurrency::unsafe, 0},
{"nppiFilterWienerBorder_16s_AC4R_Ctx", &i_7761cd3, Concurrency::safe, 0},
{"nppiFilterWienerBorder_16s_C1R_Ctx", &i_9d66af3, Concurrency::safe, 0},
{"nppiFilterWienerBorder_16s_C3R_Ctx", &i_b95c697, Concurrency::safe, 0},
{"nppiFilterWienerBorder_16s_C4R_Ctx", &i_4aff38f, Concurrency::safe, 0},
{"nppiFilterWienerBorder_32f_AC4R_Ctx", &i_7761cd3, Concurrency::safe, 0},
{"nppiFilterWienerBorder_32f_C1R_Ctx", &i_9d66af3, Concurrency::safe, 0},
{"nppiFilterWienerBorder_32f_C3R_Ctx", &i_b95c697, Concurrency::safe, 0},
{"nppiFilterWienerBorder_32f_C4R_Ctx", &i_4aff38f, Concurrency::safe, 0},
{"nppiFilterWienerBorder_8u_AC4R_Ctx", &i_7761cd3, Concurrency::safe, 0},
{"nppiFilterWienerBorder_8u_C1R_Ctx", &i_9d66af3, Concurrency::safe, 0},
{"nppiFilterWienerBorder_8u_C3R_Ctx", &i_b95c697, Concurrency::safe, 0},
{"nppiFilterWienerBorder_8u_C4R_Ctx", &i_4aff38f, Concurrency::safe, 0},
{"nppiFilter_16s_AC4R_Ctx", &i_4281054, Concurrency::safe, 0},
{"nppiFilter_16s_C1R_Ctx", &i_6597d37, Concurrency::safe, 0},
{"nppiFilter_16s_C3R_Ctx", &i_52c4007, Concurrency::safe, 0},
{"nppiFilter_16s_C4R_Ctx", &i_1ddfc08, Concurrency::safe, 0},
{"nppiFilter_16u_AC4R_Ctx", &i_4281054, Concurrency::safe, 0},
{"nppiFilter_16u_C1R_Ctx", &i_6597d37, Concurrency::safe, 0},
{"nppiFilter_16u_C3R_Ctx", &i_52c4007, Concurrency::safe, 0},
{"nppiFilter_16u_C4R_Ctx", &i_1ddfc08, Concurrency::safe, 0},
{"nppiFilter_32f_AC4R_Ctx", &i_531881b, Concurrency::safe, 0},
{"nppiFilter_32f_C1R_Ctx", &i_118a58e, Concurrency::safe, 0},
{"nppiFilter_32f_C2R_Ctx", &i_079a67b, Concurrency::safe, 0},
{"nppiFilter_32f_C3R_Ctx", &i_94cb2af, Concurrency::safe, 0},
{"nppiFilter_32f_C4R_Ctx", &i_7fc945c, Concurrency::safe, 0},
{"nppiFilter_64f_C1R_Ctx", &i_17b4beb, Concurrency::safe, 0},
{"nppiFilter_8u_AC4R_Ctx", &i_4281054, Concurrency::safe, 0},
{"nppiFilter_8u_C1R_Ctx", &i_6597d37, Concurrency::safe, 0},
{"nppiFilter_8u_C3R_Ctx", &i_52c4007, Concurrency::safe, 0},
{"nppiFilter_8u_C4R_Ctx", &i_1ddfc08, Concurrency::safe, 0},
{"nppiFloodFillBoundary_16u_C1IR_Ctx", &i_1949435, Concurrency::unsafe, 0},
{"nppiFloodFillBoundary_16u_C3IR_Ctx", &i_eabcc97, Concurrency::unsafe, 0},
{"nppiFloodFillBoundary_32u_C1IR_Ctx", &i_1949435, Concurrency::unsafe, 0},
{"nppiFloodFillBoundary_32u_C3IR_Ctx", &i_eabcc97, Concurrency::unsafe, 0},
{"nppiFloodFillBoundary_8u_C1IR_Ctx", &i_1949435, Concurrency::unsafe, 0},
{"nppiFloodFillBoundary_8u_C3IR_Ctx", &i_eabcc97, Concurrency::unsafe, 0},
{"nppiFloodFillGradientBoundary_16u_C1IR_Ctx", &i_ab815bd, Concurrency::unsafe, 0},
{"nppiFloodFillGradientBoundary_16u_C3IR_Ctx", &i_3aafecc, Concurrency::unsafe, 0},
{"nppiFloodFillGradientBoundary_32u_C1IR_Ctx", &i_ab815bd, Concurrency::unsafe, 0},
{"nppiFloodFillGradientBoundary_32u_C3IR_Ctx", &i_3aafecc, Concurrency::unsafe, 0},
{"nppiFloodFillGradientBoundary_8u_C1IR_Ctx", &i_ab815bd, Concurrency::unsafe, 0},
{"nppiFloodFillGradientBoundary_8u_C3IR_Ctx", &i_3aafecc, Concurrency::unsafe, 0},
{"nppiFloodFillGradient_16u_C1IR_Ctx", &i_84f860a, Concurrency::unsafe, 0},
{"nppiFloodFillGradient_16u_C3IR_Ctx", &i_bd721fa, Concurrency::unsafe, 0},
{"nppiFloodFillGradient_32u_C1IR_Ctx", &i_84f860a, Concurrency::unsafe, 0},
{"nppiFloodFillGradient_32u_C3IR_Ctx", &i_bd721fa, Concurrency::unsafe, 0},
{"nppiFloodFillGradient_8u_C1IR_Ctx", &i_84f860a, Concurrency::unsafe, 0},
{"nppiFloodFillGradient_8u_C3IR_Ctx", &i_bd721fa, Concurrency::unsafe, 0},
{"nppiFloodFillRangeBoundary_16u_C1IR_Ctx", &i_ab815bd, Concurrency::unsafe, 0},
{"nppiFloodFillRangeBoundary_16u_C3IR_Ctx", &i_3aafecc, Concurrency::unsafe, 0},
{"nppiFloodFillRangeBoundary_32u_C1IR_Ctx", &i_ab815bd, Concurrency::unsafe, 0},
{"nppiFloodFillRangeBoundary_32u_C3IR_Ctx", &i_3aafecc, Concurrency::unsafe, 0},
{"nppiFloodFillRangeBoundary_8u_C1IR_Ctx", &i_ab815bd, Concurrency::unsafe, 0},
{"nppiFloodFillRangeBoundary_8u_C3IR_Ctx", &i_3aafecc, Concurrency::unsafe, 0},
{"nppiFloodFillRange_16u_C1IR_Ctx", &i_84f860a, Concurrency::unsafe, 0},
{"nppiFloodFillRange_16u_C3IR_Ctx", &i_bd721fa, Concurrency::unsafe, 0},
{"nppiFloodFillRange_32u_C1IR_Ctx", &i_84f860a, Concurrency::unsafe, 0},
{"nppiFloodFillRange_32u_C3IR_Ctx", &i_bd721fa, Concurrency::unsafe, 0},
{"nppiFloodFillRange_8u_C1IR_Ctx", &i_84f860a, Concurrency::unsafe, 0},
{"nppiFloodFillRange_8u_C3IR_Ctx", &i_bd721fa, Concurrency::unsafe, 0},
{"nppiFloodFill_16u_C1IR_Ctx", &i_10c060b, Concurrency::unsafe, 0},
{"nppiFloodFill_16u_C3IR_Ctx", &i_ef93f24, Concurrency::unsafe, 0},
{"nppiFloodFill_32u_C1IR_Ctx", &i_10c060b, Concurrency::unsafe, 0},
{"nppiFloodFill_32u_C3IR_Ctx", &i_ef93f24, Concurrency::unsafe, 0},
{"nppiFloodFill_8u_C1IR_Ctx", &i_10c060b, Concurrency::unsafe, 0},
{"nppiFloodFill_8u_C3IR_Ctx", &i_ef93f24, Concurrency::unsafe, 0},
{"nppiFusedAbsDiff_Threshold_GTVal_Ctx", &i_4277ca1, Concurrency::unproven, 0},
{"nppiFusedAbsDiff_Threshold_GTVal_I_Ctx", &i_e91fc1c, Concurrency::unproven, 0},
{"nppiGammaFwd_8u_AC4IR_Ctx", &i_8895958, Concurrency::safe, 0},
{"nppiGammaFwd_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiGammaFwd_8u_C3IR_Ctx", &i_b78be2d, Concurrency::safe, 0},
{"nppiGammaFwd_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiGammaFwd_8u_IP3R_Ctx", &i_df55e55, Concurrency::safe, 0},
{"nppiGammaFwd_8u_P3R_Ctx", &i_cb68afa, Concurrency::safe, 0},
{"nppiGammaInv_8u_AC4IR_Ctx", &i_8895958, Concurrency::safe, 0},
{"nppiGammaInv_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiGammaInv_8u_C3IR_Ctx", &i_b78be2d, Concurrency::safe, 0},
{"nppiGammaInv_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiGammaInv_8u_IP3R_Ctx", &i_df55e55, Concurrency::safe, 0},
{"nppiGammaInv_8u_P3R_Ctx", &i_cb68afa, Concurrency::safe, 0},
{"nppiGradientColorToGray_16s_C3C1R_Ctx", &i_f522fe6, Concurrency::safe, 0},
{"nppiGradientColorToGray_16u_C3C1R_Ctx", &i_f522fe6, Concurrency::safe, 0},
{"nppiGradientColorToGray_32f_C3C1R_Ctx", &i_f522fe6, Concurrency::safe, 0},
{"nppiGradientColorToGray_8u_C3C1R_Ctx", &i_f522fe6, Concurrency::safe, 0},
{"nppiGradientVectorPrewittBorder_16s32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorPrewittBorder_16s32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorPrewittBorder_16u32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorPrewittBorder_16u32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorPrewittBorder_32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorPrewittBorder_32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorPrewittBorder_8u16s_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorPrewittBorder_8u16s_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorScharrBorder_16s32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorScharrBorder_16s32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorScharrBorder_16u32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorScharrBorder_16u32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorScharrBorder_32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorScharrBorder_32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorScharrBorder_8u16s_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorScharrBorder_8u16s_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorSobelBorder_16s32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorSobelBorder_16s32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorSobelBorder_16u32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorSobelBorder_16u32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorSobelBorder_32f_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorSobelBorder_32f_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGradientVectorSobelBorder_8u16s_C1R_Ctx", &i_e5b3b4d, Concurrency::safe, 0},
{"nppiGradientVectorSobelBorder_8u16s_C3C1R_Ctx", &i_2a32460, Concurrency::safe, 0},
{"nppiGrayDilateBorder_32f_C1R_Ctx", &i_ce1396e, Concurrency::safe, 0},
{"nppiGrayDilateBorder_8u_C1R_Ctx", &i_ce1396e, Concurrency::safe, 0},
{"nppiGrayErodeBorder_32f_C1R_Ctx", &i_ce1396e, Concurrency::safe, 0},
{"nppiGrayErodeBorder_8u_C1R_Ctx", &i_ce1396e, Concurrency::safe, 0},
{"nppiHLSToBGR_8u_AC4P4R_Ctx", &i_efca15a, Concurrency::safe, 0},
{"nppiHLSToBGR_8u_AP4C4R_Ctx", &i_aeb1ab2, Concurrency::safe, 0},
{"nppiHLSToBGR_8u_AP4R_Ctx", &i_df2d011, Concurrency::safe, 0},
{"nppiHLSToBGR_8u_C3P3R_Ctx", &i_918e0f3, Concurrency::safe, 0},
{"nppiHLSToBGR_8u_P3C3R_Ctx", &i_515f79d, Concurrency::safe, 0},
{"nppiHLSToBGR_8u_P3R_Ctx", &i_cb68afa, Concurrency::safe, 0},
{"nppiHLSToRGB_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiHLSToRGB_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiHSVToRGB_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiHSVToRGB_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiHistogramEven_16s_AC4R_Ctx", &i_fc5e25a, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_16s_AC4R_Ctx"}},
{"nppiHistogramEven_16s_C1R_Ctx", &i_a16e2a5, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_16s_C1R_Ctx"}},
{"nppiHistogramEven_16s_C3R_Ctx", &i_8cf5c8d, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_16s_C3R_Ctx"}},
{"nppiHistogramEven_16s_C4R_Ctx", &i_60b6eb8, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_16s_C4R_Ctx"}},
{"nppiHistogramEven_16u_AC4R_Ctx", &i_fc5e25a, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_16u_AC4R_Ctx"}},
{"nppiHistogramEven_16u_C1R_Ctx", &i_a16e2a5, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_16u_C1R_Ctx"}},
{"nppiHistogramEven_16u_C3R_Ctx", &i_8cf5c8d, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_16u_C3R_Ctx"}},
{"nppiHistogramEven_16u_C4R_Ctx", &i_60b6eb8, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_16u_C4R_Ctx"}},
{"nppiHistogramEven_8u_AC4R_Ctx", &i_fc5e25a, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_8u_AC4R_Ctx"}},
{"nppiHistogramEven_8u_C1R_Ctx", &i_a16e2a5, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_8u_C1R_Ctx"}},
{"nppiHistogramEven_8u_C3R_Ctx", &i_8cf5c8d, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_8u_C3R_Ctx"}},
{"nppiHistogramEven_8u_C4R_Ctx", &i_60b6eb8, Concurrency::safe, 0, {"nppiHistogramEvenGetBufferSize_8u_C4R_Ctx"}},
{"nppiHistogramOfGradientsBorder_16s32f_C1R_Ctx", &i_5398e9e, Concurrency::unproven, 0},
{"nppiHistogramOfGradientsBorder_16s32f_C3R_Ctx", &i_5398e9e, Concurrency::unproven, 0},
{"nppiHistogramOfGradientsBorder_16u32f_C1R_Ctx", &i_5398e9e, Concurrency::unproven, 0},
{"nppiHistogramOfGradientsBorder_16u32f_C3R_Ctx", &i_5398e9e, Concurrency::unproven, 0},
{"nppiHistogramOfGradientsBorder_32f_C1R_Ctx", &i_5398e9e, Concurrency::unproven, 0},
{"nppiHistogramOfGradientsBorder_32f_C3R_Ctx", &i_5398e9e, Concurrency::unproven, 0},
{"nppiHistogramOfGradientsBorder_8u32f_C1R_Ctx", &i_5398e9e, Concurrency::unproven, 0},
{"nppiHistogramOfGradientsBorder_8u32f_C3R_Ctx", &i_5398e9e, Concurrency::unproven, 0},
{"nppiHistogramRange_16s_AC4R_Ctx", &i_65000bd, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_16s_AC4R_Ctx"}},
{"nppiHistogramRange_16s_C1R_Ctx", &i_0a8b4bf, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_16s_C1R_Ctx"}},
{"nppiHistogramRange_16s_C3R_Ctx", &i_5958fcb, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_16s_C3R_Ctx"}},
{"nppiHistogramRange_16s_C4R_Ctx", &i_17c2e74, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_16s_C4R_Ctx"}},
{"nppiHistogramRange_16u_AC4R_Ctx", &i_65000bd, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_16u_AC4R_Ctx"}},
{"nppiHistogramRange_16u_C1R_Ctx", &i_0a8b4bf, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_16u_C1R_Ctx"}},
{"nppiHistogramRange_16u_C3R_Ctx", &i_5958fcb, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_16u_C3R_Ctx"}},
{"nppiHistogramRange_16u_C4R_Ctx", &i_17c2e74, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_16u_C4R_Ctx"}},
{"nppiHistogramRange_32f_AC4R_Ctx", &i_65000bd, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_32f_AC4R_Ctx"}},
{"nppiHistogramRange_32f_C1R_Ctx", &i_0a8b4bf, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_32f_C1R_Ctx"}},
{"nppiHistogramRange_32f_C3R_Ctx", &i_5958fcb, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_32f_C3R_Ctx"}},
{"nppiHistogramRange_32f_C4R_Ctx", &i_17c2e74, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_32f_C4R_Ctx"}},
{"nppiHistogramRange_8u_AC4R_Ctx", &i_65000bd, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_8u_AC4R_Ctx"}},
{"nppiHistogramRange_8u_C1R_Ctx", &i_0a8b4bf, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_8u_C1R_Ctx"}},
{"nppiHistogramRange_8u_C3R_Ctx", &i_5958fcb, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_8u_C3R_Ctx"}},
{"nppiHistogramRange_8u_C4R_Ctx", &i_17c2e74, Concurrency::safe, 0, {"nppiHistogramRangeGetBufferSize_8u_C4R_Ctx"}},
{"nppiIntegral_8u32f_C1R_Ctx", &i_e000fa9, Concurrency::safe, 0},
{"nppiIntegral_8u32s_C1R_Ctx", &i_e000fa9, Concurrency::safe, 0},
{"nppiLShiftC_16u_AC4IR_Ctx", &i_58e3191, Concurrency::safe, 0},
{"nppiLShiftC_16u_AC4R_Ctx", &i_8af16e1, Concurrency::safe, 0},
{"nppiLShiftC_16u_C1IR_Ctx", &i_6bc71fb, Concurrency::safe, 0},
{"nppiLShiftC_16u_C1R_Ctx", &i_0b565a1, Concurrency::safe, 0},
{"nppiLShiftC_16u_C3IR_Ctx", &i_7570487, Concurrency::safe, 0},
{"nppiLShiftC_16u_C3R_Ctx", &i_dda416a, Concurrency::safe, 0},
{"nppiLShiftC_16u_C4IR_Ctx", &i_c8656bc, Concurrency::safe, 0},
{"nppiLShiftC_16u_C4R_Ctx", &i_7c71f65, Concurrency::safe, 0},
{"nppiLShiftC_32s_AC4IR_Ctx", &i_58e3191, Concurrency::safe, 0},
{"nppiLShiftC_32s_AC4R_Ctx", &i_8af16e1, Concurrency::safe, 0},
{"nppiLShiftC_32s_C1IR_Ctx", &i_6bc71fb, Concurrency::safe, 0},
{"nppiLShiftC_32s_C1R_Ctx", &i_0b565a1, Concurrency::safe, 0},
{"nppiLShiftC_32s_C3IR_Ctx", &i_7570487, Concurrency::safe, 0},
{"nppiLShiftC_32s_C3R_Ctx", &i_dda416a, Concurrency::safe, 0},
{"nppiLShiftC_32s_C4IR_Ctx", &i_c8656bc, Concurrency::safe, 0},
{"nppiLShiftC_32s_C4R_Ctx", &i_7c71f65, Concurrency::safe, 0},
{"nppiLShiftC_8u_AC4IR_Ctx", &i_58e3191, Concurrency::safe, 0},
{"nppiLShiftC_8u_AC4R_Ctx", &i_8af16e1, Concurrency::safe, 0},
{"nppiLShiftC_8u_C1IR_Ctx", &i_6bc71fb, Concurrency::safe, 0},
{"nppiLShiftC_8u_C1R_Ctx", &i_0b565a1, Concurrency::safe, 0},
{"nppiLShiftC_8u_C3IR_Ctx", &i_7570487, Concurrency::safe, 0},
{"nppiLShiftC_8u_C3R_Ctx", &i_dda416a, Concurrency::safe, 0},
{"nppiLShiftC_8u_C4IR_Ctx", &i_c8656bc, Concurrency::safe, 0},
{"nppiLShiftC_8u_C4R_Ctx", &i_7c71f65, Concurrency::safe, 0},
{"nppiLUTPaletteSwap_16u_C3A0C4R_Ctx", &i_79854d9, Concurrency::safe, 0},
{"nppiLUTPaletteSwap_8u_C3A0C4R_Ctx", &i_79854d9, Concurrency::safe, 0},
{"nppiLUTPalette_16u24u_C1R_Ctx", &i_a945c12, Concurrency::safe, 0},
{"nppiLUTPalette_16u32u_C1R_Ctx", &i_30af9f6, Concurrency::safe, 0},
{"nppiLUTPalette_16u8u_C1R_Ctx", &i_30af9f6, Concurrency::safe, 0},
{"nppiLUTPalette_16u_AC4R_Ctx", &i_26e4ef5, Concurrency::safe, 0},
{"nppiLUTPalette_16u_C1R_Ctx", &i_30af9f6, Concurrency::safe, 0},
{"nppiLUTPalette_16u_C3R_Ctx", &i_ea4e8ec, Concurrency::safe, 0},
{"nppiLUTPalette_16u_C4R_Ctx", &i_f9d4cda, Concurrency::safe, 0},
{"nppiLUTPalette_8u24u_C1R_Ctx", &i_a945c12, Concurrency::safe, 0},
{"nppiLUTPalette_8u32u_C1R_Ctx", &i_30af9f6, Concurrency::safe, 0},
{"nppiLUTPalette_8u_AC4R_Ctx", &i_26e4ef5, Concurrency::safe, 0},
{"nppiLUTPalette_8u_C1R_Ctx", &i_30af9f6, Concurrency::safe, 0},
{"nppiLUTPalette_8u_C3R_Ctx", &i_ea4e8ec, Concurrency::safe, 0},
{"nppiLUTPalette_8u_C4R_Ctx", &i_f9d4cda, Concurrency::safe, 0},
{"nppiLUT_16s_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_16s_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_16s_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_16s_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_16s_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_16s_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_16s_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_16s_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_16u_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_16u_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_16u_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_16u_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_16u_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_16u_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_16u_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_16u_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_32f_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_32f_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_32f_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_32f_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_32f_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_32f_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_32f_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_32f_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_8u_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_8u_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_8u_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_8u_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_8u_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_8u_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_8u_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_8u_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Cubic_16s_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_Cubic_16s_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_Cubic_16s_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_Cubic_16s_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_Cubic_16s_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_Cubic_16s_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_Cubic_16s_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_Cubic_16s_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Cubic_16u_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_Cubic_16u_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_Cubic_16u_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_Cubic_16u_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_Cubic_16u_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_Cubic_16u_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_Cubic_16u_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_Cubic_16u_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Cubic_32f_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_Cubic_32f_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_Cubic_32f_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_Cubic_32f_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_Cubic_32f_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_Cubic_32f_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_Cubic_32f_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_Cubic_32f_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Cubic_8u_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_Cubic_8u_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_Cubic_8u_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_Cubic_8u_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_Cubic_8u_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_Cubic_8u_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_Cubic_8u_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_Cubic_8u_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Linear_16s_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_Linear_16s_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_Linear_16s_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_Linear_16s_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_Linear_16s_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_Linear_16s_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_Linear_16s_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_Linear_16s_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Linear_16u_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_Linear_16u_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_Linear_16u_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_Linear_16u_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_Linear_16u_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_Linear_16u_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_Linear_16u_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_Linear_16u_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Linear_32f_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_Linear_32f_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_Linear_32f_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_Linear_32f_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_Linear_32f_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_Linear_32f_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_Linear_32f_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_Linear_32f_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Linear_8u_AC4IR_Ctx", &i_3c947b2, Concurrency::safe, 0},
{"nppiLUT_Linear_8u_AC4R_Ctx", &i_dce2556, Concurrency::safe, 0},
{"nppiLUT_Linear_8u_C1IR_Ctx", &i_99d02e3, Concurrency::safe, 0},
{"nppiLUT_Linear_8u_C1R_Ctx", &i_06e4184, Concurrency::safe, 0},
{"nppiLUT_Linear_8u_C3IR_Ctx", &i_ff39e8c, Concurrency::safe, 0},
{"nppiLUT_Linear_8u_C3R_Ctx", &i_cd1bb11, Concurrency::safe, 0},
{"nppiLUT_Linear_8u_C4IR_Ctx", &i_bb277a8, Concurrency::safe, 0},
{"nppiLUT_Linear_8u_C4R_Ctx", &i_7c92c20, Concurrency::safe, 0},
{"nppiLUT_Trilinear_8u_AC4IR_Ctx", &i_0930191, Concurrency::unproven, 0},
{"nppiLUT_Trilinear_8u_AC4R_Ctx", &i_c15bb78, Concurrency::unproven, 0},
{"nppiLUT_Trilinear_8u_C4R_Ctx", &i_c15bb78, Concurrency::unproven, 0},
{"nppiLUVToRGB_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiLUVToRGB_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiLabToBGR_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiLabelMarkersUFBatch_16u32u_C1R_Advanced_Ctx", &i_5b9e2b3, Concurrency::unsafe, 0},
{"nppiLabelMarkersUFBatch_16u32u_C1R_Ctx", &i_6a6742b, Concurrency::unsafe, 0},
{"nppiLabelMarkersUFBatch_32u_C1R_Advanced_Ctx", &i_5b9e2b3, Concurrency::unsafe, 0},
{"nppiLabelMarkersUFBatch_32u_C1R_Ctx", &i_6a6742b, Concurrency::unsafe, 0},
{"nppiLabelMarkersUFBatch_8u32u_C1R_Advanced_Ctx", &i_5b9e2b3, Concurrency::unsafe, 0},
{"nppiLabelMarkersUFBatch_8u32u_C1R_Ctx", &i_6a6742b, Concurrency::unsafe, 0},
{"nppiLabelMarkersUF_16u32u_C1R_Ctx", &i_950e436, Concurrency::unsafe, 0},
{"nppiLabelMarkersUF_32u_C1R_Ctx", &i_950e436, Concurrency::unsafe, 0, {"nppiLabelMarkersUFGetBufferSize_32u_C1R"}},
{"nppiLabelMarkersUF_8u32u_C1R_Ctx", &i_950e436, Concurrency::unsafe, 0},
{"nppiLn_16f_C1IR_Ctx", &i_7abd422, Concurrency::safe, 0},
{"nppiLn_16f_C1R_Ctx", &i_32f814d, Concurrency::safe, 0},
{"nppiLn_16f_C3IR_Ctx", &i_b78be2d, Concurrency::safe, 0},
{"nppiLn_16f_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiLn_16s_C1IRSfs_Ctx", &i_bb8660b, Concurrency::safe, 0},
{"nppiLn_16s_C1RSfs_Ctx", &i_0db38cc, Concurrency::safe, 0},
{"nppiLn_16s_C3IRSfs_Ctx", &i_63a23d5, Concurrency::safe, 0},
{"nppiLn_16s_C3RSfs_Ctx", &i_88124f9, Concurrency::safe, 0},
{"nppiLn_16u_C1IRSfs_Ctx", &i_bb8660b, Concurrency::safe, 0},
{"nppiLn_16u_C1RSfs_Ctx", &i_0db38cc, Concurrency::safe, 0},
{"nppiLn_16u_C3IRSfs_Ctx", &i_63a23d5, Concurrency::safe, 0},
{"nppiLn_16u_C3RSfs_Ctx", &i_88124f9, Concurrency::safe, 0},
{"nppiLn_32f_C1IR_Ctx", &i_7abd422, Concurrency::safe, 0},
{"nppiLn_32f_C1R_Ctx", &i_32f814d, Concurrency::safe, 0},
{"nppiLn_32f_C3IR_Ctx", &i_b78be2d, Concurrency::safe, 0},
{"nppiLn_32f_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiLn_8u_C1IRSfs_Ctx", &i_bb8660b, Concurrency::safe, 0},
{"nppiLn_8u_C1RSfs_Ctx", &i_0db38cc, Concurrency::safe, 0},
{"nppiLn_8u_C3IRSfs_Ctx", &i_63a23d5, Concurrency::safe, 0},
{"nppiLn_8u_C3RSfs_Ctx", &i_88124f9, Concurrency::safe, 0},
{"nppiMSEBatch_8u_C1R_Advanced_Ctx", &i_228ae89, Concurrency::unproven, 0},
{"nppiMSEBatch_8u_C1R_Ctx", &i_5db55f0, Concurrency::unproven, 0, {"nppiMSEBatchGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMSEBatch_8u_C3R_Advanced_Ctx", &i_228ae89, Concurrency::unproven, 0},
{"nppiMSEBatch_8u_C3R_Ctx", &i_5db55f0, Concurrency::unproven, 0, {"nppiMSEBatchGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMSE_8u_C1R_Ctx", &i_cf75c2d, Concurrency::safe, 0, {"nppiMSEGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMSE_8u_C3R_Ctx", &i_26d4365, Concurrency::safe, 0, {"nppiMSEGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMSSSIM_8u_C1R_Ctx", &i_4f072c4, Concurrency::safe, 0, {"nppiMSSSIMGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMagnitudeSqr_32fc32f_C1R_Ctx", &i_96ab5da, Concurrency::safe, 0},
{"nppiMagnitude_32fc32f_C1R_Ctx", &i_0e5ef00, Concurrency::safe, 0},
{"nppiMaxEvery_16s_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMaxEvery_16s_C1IR_Ctx", &i_0c49f0b, Concurrency::safe, 0},
{"nppiMaxEvery_16s_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMaxEvery_16s_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMaxEvery_16u_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMaxEvery_16u_C1IR_Ctx", &i_0c49f0b, Concurrency::safe, 0},
{"nppiMaxEvery_16u_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMaxEvery_16u_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMaxEvery_32f_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMaxEvery_32f_C1IR_Ctx", &i_0c49f0b, Concurrency::safe, 0},
{"nppiMaxEvery_32f_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMaxEvery_32f_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMaxEvery_8u_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMaxEvery_8u_C1IR_Ctx", &i_0c49f0b, Concurrency::safe, 0},
{"nppiMaxEvery_8u_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMaxEvery_8u_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMaxIndx_16s_AC4R_Ctx", &i_abf3961, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiMaxIndx_16s_C1R_Ctx", &i_acc9059, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiMaxIndx_16s_C3R_Ctx", &i_cbfc3e5, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiMaxIndx_16s_C4R_Ctx", &i_e4c080f, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiMaxIndx_16u_AC4R_Ctx", &i_abf3961, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiMaxIndx_16u_C1R_Ctx", &i_acc9059, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMaxIndx_16u_C3R_Ctx", &i_cbfc3e5, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiMaxIndx_16u_C4R_Ctx", &i_e4c080f, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiMaxIndx_32f_AC4R_Ctx", &i_abf3961, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiMaxIndx_32f_C1R_Ctx", &i_acc9059, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMaxIndx_32f_C3R_Ctx", &i_cbfc3e5, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiMaxIndx_32f_C4R_Ctx", &i_e4c080f, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiMaxIndx_8u_AC4R_Ctx", &i_abf3961, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiMaxIndx_8u_C1R_Ctx", &i_acc9059, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMaxIndx_8u_C3R_Ctx", &i_cbfc3e5, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMaxIndx_8u_C4R_Ctx", &i_e4c080f, Concurrency::safe, 0, {"nppiMaxIndxGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiMax_16s_AC4R_Ctx", &i_7a55b1a, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiMax_16s_C1R_Ctx", &i_51f9183, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiMax_16s_C3R_Ctx", &i_2573614, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiMax_16s_C4R_Ctx", &i_885e3f0, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiMax_16u_AC4R_Ctx", &i_7a55b1a, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiMax_16u_C1R_Ctx", &i_51f9183, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMax_16u_C3R_Ctx", &i_2573614, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiMax_16u_C4R_Ctx", &i_885e3f0, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiMax_32f_AC4R_Ctx", &i_7a55b1a, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiMax_32f_C1R_Ctx", &i_51f9183, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMax_32f_C3R_Ctx", &i_2573614, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiMax_32f_C4R_Ctx", &i_885e3f0, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiMax_8u_AC4R_Ctx", &i_7a55b1a, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiMax_8u_C1R_Ctx", &i_51f9183, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMax_8u_C3R_Ctx", &i_2573614, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMax_8u_C4R_Ctx", &i_885e3f0, Concurrency::safe, 0, {"nppiMaxGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiMaximumError_16s_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiMaximumError_16s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16s_C2R_Ctx"}},
{"nppiMaximumError_16s_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiMaximumError_16s_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiMaximumError_16sc_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16sc_C1R_Ctx"}},
{"nppiMaximumError_16sc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16sc_C2R_Ctx"}},
{"nppiMaximumError_16sc_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16sc_C3R_Ctx"}},
{"nppiMaximumError_16sc_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16sc_C4R_Ctx"}},
{"nppiMaximumError_16u_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMaximumError_16u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16u_C2R_Ctx"}},
{"nppiMaximumError_16u_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiMaximumError_16u_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiMaximumError_32f_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMaximumError_32f_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32f_C2R_Ctx"}},
{"nppiMaximumError_32f_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiMaximumError_32f_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiMaximumError_32fc_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32fc_C1R_Ctx"}},
{"nppiMaximumError_32fc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32fc_C2R_Ctx"}},
{"nppiMaximumError_32fc_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32fc_C3R_Ctx"}},
{"nppiMaximumError_32fc_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32fc_C4R_Ctx"}},
{"nppiMaximumError_32s_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32s_C1R_Ctx"}},
{"nppiMaximumError_32s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32s_C2R_Ctx"}},
{"nppiMaximumError_32s_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32s_C3R_Ctx"}},
{"nppiMaximumError_32s_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32s_C4R_Ctx"}},
{"nppiMaximumError_32sc_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32sc_C1R_Ctx"}},
{"nppiMaximumError_32sc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32sc_C2R_Ctx"}},
{"nppiMaximumError_32sc_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32sc_C3R_Ctx"}},
{"nppiMaximumError_32sc_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32sc_C4R_Ctx"}},
{"nppiMaximumError_32u_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32u_C1R_Ctx"}},
{"nppiMaximumError_32u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32u_C2R_Ctx"}},
{"nppiMaximumError_32u_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32u_C3R_Ctx"}},
{"nppiMaximumError_32u_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_32u_C4R_Ctx"}},
{"nppiMaximumError_64f_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_64f_C1R_Ctx"}},
{"nppiMaximumError_64f_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_64f_C2R_Ctx"}},
{"nppiMaximumError_64f_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_64f_C3R_Ctx"}},
{"nppiMaximumError_64f_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_64f_C4R_Ctx"}},
{"nppiMaximumError_8s_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_8s_C1R_Ctx"}},
{"nppiMaximumError_8s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_8s_C2R_Ctx"}},
{"nppiMaximumError_8s_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_8s_C3R_Ctx"}},
{"nppiMaximumError_8s_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_8s_C4R_Ctx"}},
{"nppiMaximumError_8u_C1R_Ctx", &i_98f9a79, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMaximumError_8u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_8u_C2R_Ctx"}},
{"nppiMaximumError_8u_C3R_Ctx", &i_5d49dd6, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMaximumError_8u_C4R_Ctx", &i_977d68e, Concurrency::safe, 0, {"nppiMaximumErrorGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiMaximumRelativeError_16s_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiMaximumRelativeError_16s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16s_C2R_Ctx"}},
{"nppiMaximumRelativeError_16s_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiMaximumRelativeError_16s_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiMaximumRelativeError_16sc_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16sc_C1R_Ctx"}},
{"nppiMaximumRelativeError_16sc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16sc_C2R_Ctx"}},
{"nppiMaximumRelativeError_16sc_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16sc_C3R_Ctx"}},
{"nppiMaximumRelativeError_16sc_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16sc_C4R_Ctx"}},
{"nppiMaximumRelativeError_16u_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMaximumRelativeError_16u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16u_C2R_Ctx"}},
{"nppiMaximumRelativeError_16u_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiMaximumRelativeError_16u_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiMaximumRelativeError_32f_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMaximumRelativeError_32f_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32f_C2R_Ctx"}},
{"nppiMaximumRelativeError_32f_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiMaximumRelativeError_32f_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiMaximumRelativeError_32fc_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32fc_C1R_Ctx"}},
{"nppiMaximumRelativeError_32fc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32fc_C2R_Ctx"}},
{"nppiMaximumRelativeError_32fc_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32fc_C3R_Ctx"}},
{"nppiMaximumRelativeError_32fc_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32fc_C4R_Ctx"}},
{"nppiMaximumRelativeError_32s_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32s_C1R_Ctx"}},
{"nppiMaximumRelativeError_32s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32s_C2R_Ctx"}},
{"nppiMaximumRelativeError_32s_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32s_C3R_Ctx"}},
{"nppiMaximumRelativeError_32s_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32s_C4R_Ctx"}},
{"nppiMaximumRelativeError_32sc_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32sc_C1R_Ctx"}},
{"nppiMaximumRelativeError_32sc_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32sc_C2R_Ctx"}},
{"nppiMaximumRelativeError_32sc_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32sc_C3R_Ctx"}},
{"nppiMaximumRelativeError_32sc_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32sc_C4R_Ctx"}},
{"nppiMaximumRelativeError_32u_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32u_C1R_Ctx"}},
{"nppiMaximumRelativeError_32u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32u_C2R_Ctx"}},
{"nppiMaximumRelativeError_32u_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32u_C3R_Ctx"}},
{"nppiMaximumRelativeError_32u_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_32u_C4R_Ctx"}},
{"nppiMaximumRelativeError_64f_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_64f_C1R_Ctx"}},
{"nppiMaximumRelativeError_64f_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_64f_C2R_Ctx"}},
{"nppiMaximumRelativeError_64f_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_64f_C3R_Ctx"}},
{"nppiMaximumRelativeError_64f_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_64f_C4R_Ctx"}},
{"nppiMaximumRelativeError_8s_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_8s_C1R_Ctx"}},
{"nppiMaximumRelativeError_8s_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_8s_C2R_Ctx"}},
{"nppiMaximumRelativeError_8s_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_8s_C3R_Ctx"}},
{"nppiMaximumRelativeError_8s_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_8s_C4R_Ctx"}},
{"nppiMaximumRelativeError_8u_C1R_Ctx", &i_d7bf65b, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMaximumRelativeError_8u_C2R_Ctx", &i_515be05, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_8u_C2R_Ctx"}},
{"nppiMaximumRelativeError_8u_C3R_Ctx", &i_c9d45b7, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMaximumRelativeError_8u_C4R_Ctx", &i_7502494, Concurrency::safe, 0, {"nppiMaximumRelativeErrorGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiMean_16s_AC4R_Ctx", &i_8dff949, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiMean_16s_C1R_Ctx", &i_08b6792, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiMean_16s_C3R_Ctx", &i_2373a16, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiMean_16s_C4R_Ctx", &i_1dd7a4c, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiMean_16u_AC4R_Ctx", &i_8dff949, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiMean_16u_C1MR_Ctx", &i_3744d83, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiMean_16u_C1R_Ctx", &i_08b6792, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMean_16u_C3CMR_Ctx", &i_8252d1b, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiMean_16u_C3R_Ctx", &i_2373a16, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiMean_16u_C4R_Ctx", &i_1dd7a4c, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiMean_32f_AC4R_Ctx", &i_8dff949, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiMean_32f_C1MR_Ctx", &i_3744d83, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiMean_32f_C1R_Ctx", &i_08b6792, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMean_32f_C3CMR_Ctx", &i_8252d1b, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiMean_32f_C3R_Ctx", &i_2373a16, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiMean_32f_C4R_Ctx", &i_1dd7a4c, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiMean_8s_C1MR_Ctx", &i_3744d83, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiMean_8s_C3CMR_Ctx", &i_8252d1b, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiMean_8u_AC4R_Ctx", &i_8dff949, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiMean_8u_C1MR_Ctx", &i_3744d83, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiMean_8u_C1R_Ctx", &i_08b6792, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMean_8u_C3CMR_Ctx", &i_8252d1b, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiMean_8u_C3R_Ctx", &i_2373a16, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMean_8u_C4R_Ctx", &i_1dd7a4c, Concurrency::safe, 0, {"nppiMeanGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiMean_StdDev_16u_C1MR_Ctx", &i_3c58bcd, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiMean_StdDev_16u_C1R_Ctx", &i_91652a1, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMean_StdDev_16u_C3CMR_Ctx", &i_7468cc6, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiMean_StdDev_16u_C3CR_Ctx", &i_02a1a0b, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_16u_C3CR_Ctx"}},
{"nppiMean_StdDev_32f_C1MR_Ctx", &i_3c58bcd, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiMean_StdDev_32f_C1R_Ctx", &i_91652a1, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMean_StdDev_32f_C3CMR_Ctx", &i_7468cc6, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiMean_StdDev_32f_C3CR_Ctx", &i_02a1a0b, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_32f_C3CR_Ctx"}},
{"nppiMean_StdDev_8s_C1MR_Ctx", &i_3c58bcd, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiMean_StdDev_8s_C1R_Ctx", &i_91652a1, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_8s_C1R_Ctx"}},
{"nppiMean_StdDev_8s_C3CMR_Ctx", &i_7468cc6, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiMean_StdDev_8s_C3CR_Ctx", &i_02a1a0b, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_8s_C3CR_Ctx"}},
{"nppiMean_StdDev_8u_C1MR_Ctx", &i_3c58bcd, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiMean_StdDev_8u_C1R_Ctx", &i_91652a1, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMean_StdDev_8u_C3CMR_Ctx", &i_7468cc6, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiMean_StdDev_8u_C3CR_Ctx", &i_02a1a0b, Concurrency::safe, 0, {"nppiMeanStdDevGetBufferHostSize_8u_C3CR_Ctx"}},
{"nppiMinEvery_16s_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMinEvery_16s_C1IR_Ctx", &i_e0305a3, Concurrency::safe, 0},
{"nppiMinEvery_16s_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMinEvery_16s_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMinEvery_16u_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMinEvery_16u_C1IR_Ctx", &i_e0305a3, Concurrency::safe, 0},
{"nppiMinEvery_16u_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMinEvery_16u_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMinEvery_32f_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMinEvery_32f_C1IR_Ctx", &i_e0305a3, Concurrency::safe, 0},
{"nppiMinEvery_32f_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMinEvery_32f_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMinEvery_8u_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMinEvery_8u_C1IR_Ctx", &i_e0305a3, Concurrency::safe, 0},
{"nppiMinEvery_8u_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMinEvery_8u_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMinIndx_16s_AC4R_Ctx", &i_0ebf4e6, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiMinIndx_16s_C1R_Ctx", &i_3ed20cc, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiMinIndx_16s_C3R_Ctx", &i_f401906, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiMinIndx_16s_C4R_Ctx", &i_be23f20, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiMinIndx_16u_AC4R_Ctx", &i_0ebf4e6, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiMinIndx_16u_C1R_Ctx", &i_3ed20cc, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMinIndx_16u_C3R_Ctx", &i_f401906, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiMinIndx_16u_C4R_Ctx", &i_be23f20, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiMinIndx_32f_AC4R_Ctx", &i_0ebf4e6, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiMinIndx_32f_C1R_Ctx", &i_3ed20cc, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMinIndx_32f_C3R_Ctx", &i_f401906, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiMinIndx_32f_C4R_Ctx", &i_be23f20, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiMinIndx_8u_AC4R_Ctx", &i_0ebf4e6, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiMinIndx_8u_C1R_Ctx", &i_3ed20cc, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMinIndx_8u_C3R_Ctx", &i_f401906, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMinIndx_8u_C4R_Ctx", &i_be23f20, Concurrency::safe, 0, {"nppiMinIndxGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiMinMaxIndx_16u_C1MR_Ctx", &i_d43cf9a, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiMinMaxIndx_16u_C1R_Ctx", &i_f43a190, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMinMaxIndx_16u_C3CMR_Ctx", &i_54305d7, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiMinMaxIndx_16u_C3CR_Ctx", &i_63119e7, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_16u_C3CR_Ctx"}},
{"nppiMinMaxIndx_32f_C1MR_Ctx", &i_d43cf9a, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiMinMaxIndx_32f_C1R_Ctx", &i_f43a190, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMinMaxIndx_32f_C3CMR_Ctx", &i_54305d7, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiMinMaxIndx_32f_C3CR_Ctx", &i_63119e7, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_32f_C3CR_Ctx"}},
{"nppiMinMaxIndx_8s_C1MR_Ctx", &i_d43cf9a, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiMinMaxIndx_8s_C1R_Ctx", &i_f43a190, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_8s_C1R_Ctx"}},
{"nppiMinMaxIndx_8s_C3CMR_Ctx", &i_54305d7, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiMinMaxIndx_8s_C3CR_Ctx", &i_63119e7, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_8s_C3CR_Ctx"}},
{"nppiMinMaxIndx_8u_C1MR_Ctx", &i_d43cf9a, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiMinMaxIndx_8u_C1R_Ctx", &i_f43a190, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMinMaxIndx_8u_C3CMR_Ctx", &i_54305d7, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiMinMaxIndx_8u_C3CR_Ctx", &i_63119e7, Concurrency::safe, 0, {"nppiMinMaxIndxGetBufferHostSize_8u_C3CR_Ctx"}},
{"nppiMinMax_16s_AC4R_Ctx", &i_c68935f, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiMinMax_16s_C1R_Ctx", &i_5110706, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiMinMax_16s_C3R_Ctx", &i_3eef138, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiMinMax_16s_C4R_Ctx", &i_bebfd4a, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiMinMax_16u_AC4R_Ctx", &i_c68935f, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiMinMax_16u_C1R_Ctx", &i_5110706, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMinMax_16u_C3R_Ctx", &i_3eef138, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiMinMax_16u_C4R_Ctx", &i_bebfd4a, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiMinMax_32f_AC4R_Ctx", &i_c68935f, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiMinMax_32f_C1R_Ctx", &i_5110706, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMinMax_32f_C3R_Ctx", &i_3eef138, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiMinMax_32f_C4R_Ctx", &i_bebfd4a, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiMinMax_8u_AC4R_Ctx", &i_c68935f, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiMinMax_8u_C1R_Ctx", &i_5110706, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMinMax_8u_C3R_Ctx", &i_3eef138, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMinMax_8u_C4R_Ctx", &i_bebfd4a, Concurrency::safe, 0, {"nppiMinMaxGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiMin_16s_AC4R_Ctx", &i_1db7f98, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiMin_16s_C1R_Ctx", &i_2f6a65c, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiMin_16s_C3R_Ctx", &i_aba20ae, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiMin_16s_C4R_Ctx", &i_4282745, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiMin_16u_AC4R_Ctx", &i_1db7f98, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiMin_16u_C1R_Ctx", &i_2f6a65c, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiMin_16u_C3R_Ctx", &i_aba20ae, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiMin_16u_C4R_Ctx", &i_4282745, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiMin_32f_AC4R_Ctx", &i_1db7f98, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiMin_32f_C1R_Ctx", &i_2f6a65c, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiMin_32f_C3R_Ctx", &i_aba20ae, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiMin_32f_C4R_Ctx", &i_4282745, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiMin_8u_AC4R_Ctx", &i_1db7f98, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiMin_8u_C1R_Ctx", &i_2f6a65c, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiMin_8u_C3R_Ctx", &i_aba20ae, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiMin_8u_C4R_Ctx", &i_4282745, Concurrency::safe, 0, {"nppiMinGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiMirrorBatch_32f_AC4IR_Ctx", &i_3f19d73, Concurrency::unproven, 0},
{"nppiMirrorBatch_32f_AC4R_Ctx", &i_3f19d73, Concurrency::unproven, 0},
{"nppiMirrorBatch_32f_C1IR_Ctx", &i_3f19d73, Concurrency::unproven, 0},
{"nppiMirrorBatch_32f_C1R_Ctx", &i_3f19d73, Concurrency::unproven, 0},
{"nppiMirrorBatch_32f_C3IR_Ctx", &i_3f19d73, Concurrency::unproven, 0},
{"nppiMirrorBatch_32f_C3R_Ctx", &i_3f19d73, Concurrency::unproven, 0},
{"nppiMirrorBatch_32f_C4IR_Ctx", &i_3f19d73, Concurrency::unproven, 0},
{"nppiMirrorBatch_32f_C4R_Ctx", &i_3f19d73, Concurrency::unproven, 0},
{"nppiMirror_16s_AC4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_16s_AC4R_Ctx", &i_7357ef5, Concurrency::safe, 0},
{"nppiMirror_16s_C1IR_Ctx", &i_0d3eedc, Concurrency::safe, 0},
{"nppiMirror_16s_C1R_Ctx", &i_8921157, Concurrency::safe, 0},
{"nppiMirror_16s_C3IR_Ctx", &i_d6fc900, Concurrency::safe, 0},
{"nppiMirror_16s_C3R_Ctx", &i_0021e9a, Concurrency::safe, 0},
{"nppiMirror_16s_C4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_16s_C4R_Ctx", &i_e51df5c, Concurrency::safe, 0},
{"nppiMirror_16u_AC4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_16u_AC4R_Ctx", &i_7357ef5, Concurrency::safe, 0},
{"nppiMirror_16u_C1IR_Ctx", &i_0d3eedc, Concurrency::safe, 0},
{"nppiMirror_16u_C1R_Ctx", &i_8921157, Concurrency::safe, 0},
{"nppiMirror_16u_C3IR_Ctx", &i_d6fc900, Concurrency::safe, 0},
{"nppiMirror_16u_C3R_Ctx", &i_0021e9a, Concurrency::safe, 0},
{"nppiMirror_16u_C4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_16u_C4R_Ctx", &i_e51df5c, Concurrency::safe, 0},
{"nppiMirror_32f_AC4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_32f_AC4R_Ctx", &i_7357ef5, Concurrency::safe, 0},
{"nppiMirror_32f_C1IR_Ctx", &i_0d3eedc, Concurrency::safe, 0},
{"nppiMirror_32f_C1R_Ctx", &i_8921157, Concurrency::safe, 0},
{"nppiMirror_32f_C3IR_Ctx", &i_d6fc900, Concurrency::safe, 0},
{"nppiMirror_32f_C3R_Ctx", &i_0021e9a, Concurrency::safe, 0},
{"nppiMirror_32f_C4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_32f_C4R_Ctx", &i_e51df5c, Concurrency::safe, 0},
{"nppiMirror_32s_AC4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_32s_AC4R_Ctx", &i_7357ef5, Concurrency::safe, 0},
{"nppiMirror_32s_C1IR_Ctx", &i_0d3eedc, Concurrency::safe, 0},
{"nppiMirror_32s_C1R_Ctx", &i_8921157, Concurrency::safe, 0},
{"nppiMirror_32s_C3IR_Ctx", &i_d6fc900, Concurrency::safe, 0},
{"nppiMirror_32s_C3R_Ctx", &i_0021e9a, Concurrency::safe, 0},
{"nppiMirror_32s_C4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_32s_C4R_Ctx", &i_e51df5c, Concurrency::safe, 0},
{"nppiMirror_8u_AC4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_8u_AC4R_Ctx", &i_7357ef5, Concurrency::safe, 0},
{"nppiMirror_8u_C1IR_Ctx", &i_0d3eedc, Concurrency::safe, 0},
{"nppiMirror_8u_C1R_Ctx", &i_8921157, Concurrency::safe, 0},
{"nppiMirror_8u_C3IR_Ctx", &i_d6fc900, Concurrency::safe, 0},
{"nppiMirror_8u_C3R_Ctx", &i_0021e9a, Concurrency::safe, 0},
{"nppiMirror_8u_C4IR_Ctx", &i_4ee1fad, Concurrency::safe, 0},
{"nppiMirror_8u_C4R_Ctx", &i_e51df5c, Concurrency::safe, 0},
{"nppiMorphBlackHatBorder_16s_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphBlackHatBorder_16u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphBlackHatBorder_32f_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphBlackHatBorder_32f_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphBlackHatBorder_32f_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphBlackHatBorder_8u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphBlackHatBorder_8u_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphBlackHatBorder_8u_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphCloseBorder_16s_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphCloseBorder_16u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphCloseBorder_32f_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphCloseBorder_32f_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphCloseBorder_32f_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphCloseBorder_8u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphCloseBorder_8u_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphCloseBorder_8u_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphGradientBorder_16s_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphGradientBorder_16u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphGradientBorder_32f_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphGradientBorder_32f_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphGradientBorder_32f_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphGradientBorder_8u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphGradientBorder_8u_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphGradientBorder_8u_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphOpenBorder_16s_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphOpenBorder_16u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphOpenBorder_32f_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphOpenBorder_32f_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphOpenBorder_32f_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphOpenBorder_8u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphOpenBorder_8u_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphOpenBorder_8u_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphTopHatBorder_16s_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphTopHatBorder_16u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphTopHatBorder_32f_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphTopHatBorder_32f_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphTopHatBorder_32f_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMorphTopHatBorder_8u_C1R_Ctx", &i_67c13d3, Concurrency::safe, 0},
{"nppiMorphTopHatBorder_8u_C3R_Ctx", &i_cd1e435, Concurrency::safe, 0},
{"nppiMorphTopHatBorder_8u_C4R_Ctx", &i_4f5183b, Concurrency::safe, 0},
{"nppiMulCScale_16u_AC4IR_Ctx", &i_b6d8215, Concurrency::safe, 0},
{"nppiMulCScale_16u_AC4R_Ctx", &i_0cd956b, Concurrency::safe, 0},
{"nppiMulCScale_16u_C1IR_Ctx", &i_c5ce790, Concurrency::safe, 0},
{"nppiMulCScale_16u_C1R_Ctx", &i_d93b46a, Concurrency::safe, 0},
{"nppiMulCScale_16u_C3IR_Ctx", &i_d1bb63b, Concurrency::safe, 0},
{"nppiMulCScale_16u_C3R_Ctx", &i_e016aae, Concurrency::safe, 0},
{"nppiMulCScale_16u_C4IR_Ctx", &i_e8a4a6f, Concurrency::safe, 0},
{"nppiMulCScale_16u_C4R_Ctx", &i_49ba036, Concurrency::safe, 0},
{"nppiMulCScale_8u_AC4IR_Ctx", &i_b6d8215, Concurrency::safe, 0},
{"nppiMulCScale_8u_AC4R_Ctx", &i_0cd956b, Concurrency::safe, 0},
{"nppiMulCScale_8u_C1IR_Ctx", &i_c5ce790, Concurrency::safe, 0},
{"nppiMulCScale_8u_C1R_Ctx", &i_d93b46a, Concurrency::safe, 0},
{"nppiMulCScale_8u_C3IR_Ctx", &i_d1bb63b, Concurrency::safe, 0},
{"nppiMulCScale_8u_C3R_Ctx", &i_e016aae, Concurrency::safe, 0},
{"nppiMulCScale_8u_C4IR_Ctx", &i_e8a4a6f, Concurrency::safe, 0},
{"nppiMulCScale_8u_C4R_Ctx", &i_49ba036, Concurrency::safe, 0},
{"nppiMulC_16f_C1IR_Ctx", &i_972de7e, Concurrency::safe, 0},
{"nppiMulC_16f_C1R_Ctx", &i_2cd6b75, Concurrency::safe, 0},
{"nppiMulC_16f_C3IR_Ctx", &i_0310c2f, Concurrency::safe, 0},
{"nppiMulC_16f_C3R_Ctx", &i_2c98212, Concurrency::safe, 0},
{"nppiMulC_16f_C4IR_Ctx", &i_d436999, Concurrency::safe, 0},
{"nppiMulC_16f_C4R_Ctx", &i_b0aa27d, Concurrency::safe, 0},
{"nppiMulC_16s_AC4IRSfs_Ctx", &i_2df795d, Concurrency::safe, 0},
{"nppiMulC_16s_AC4RSfs_Ctx", &i_b194529, Concurrency::safe, 0},
{"nppiMulC_16s_C1IRSfs_Ctx", &i_1c856ef, Concurrency::safe, 0},
{"nppiMulC_16s_C1RSfs_Ctx", &i_15544fc, Concurrency::safe, 0},
{"nppiMulC_16s_C3IRSfs_Ctx", &i_3860cd2, Concurrency::safe, 0},
{"nppiMulC_16s_C3RSfs_Ctx", &i_67e6fbe, Concurrency::safe, 0},
{"nppiMulC_16s_C4IRSfs_Ctx", &i_77b06af, Concurrency::safe, 0},
{"nppiMulC_16s_C4RSfs_Ctx", &i_fe0a235, Concurrency::safe, 0},
{"nppiMulC_16sc_AC4IRSfs_Ctx", &i_2df795d, Concurrency::safe, 0},
{"nppiMulC_16sc_AC4RSfs_Ctx", &i_b194529, Concurrency::safe, 0},
{"nppiMulC_16sc_C1IRSfs_Ctx", &i_1c856ef, Concurrency::safe, 0},
{"nppiMulC_16sc_C1RSfs_Ctx", &i_15544fc, Concurrency::safe, 0},
{"nppiMulC_16sc_C3IRSfs_Ctx", &i_3860cd2, Concurrency::safe, 0},
{"nppiMulC_16sc_C3RSfs_Ctx", &i_67e6fbe, Concurrency::safe, 0},
{"nppiMulC_16u_AC4IRSfs_Ctx", &i_2df795d, Concurrency::safe, 0},
{"nppiMulC_16u_AC4RSfs_Ctx", &i_b194529, Concurrency::safe, 0},
{"nppiMulC_16u_C1IRSfs_Ctx", &i_1c856ef, Concurrency::safe, 0},
{"nppiMulC_16u_C1RSfs_Ctx", &i_15544fc, Concurrency::safe, 0},
{"nppiMulC_16u_C3IRSfs_Ctx", &i_3860cd2, Concurrency::safe, 0},
{"nppiMulC_16u_C3RSfs_Ctx", &i_67e6fbe, Concurrency::safe, 0},
{"nppiMulC_16u_C4IRSfs_Ctx", &i_77b06af, Concurrency::safe, 0},
{"nppiMulC_16u_C4RSfs_Ctx", &i_fe0a235, Concurrency::safe, 0},
{"nppiMulC_32f_AC4IR_Ctx", &i_920a281, Concurrency::safe, 0},
{"nppiMulC_32f_AC4R_Ctx", &i_ebe44f3, Concurrency::safe, 0},
{"nppiMulC_32f_C1IR_Ctx", &i_972de7e, Concurrency::safe, 0},
{"nppiMulC_32f_C1R_Ctx", &i_2cd6b75, Concurrency::safe, 0},
{"nppiMulC_32f_C3IR_Ctx", &i_0310c2f, Concurrency::safe, 0},
{"nppiMulC_32f_C3R_Ctx", &i_2c98212, Concurrency::safe, 0},
{"nppiMulC_32f_C4IR_Ctx", &i_d436999, Concurrency::safe, 0},
{"nppiMulC_32f_C4R_Ctx", &i_b0aa27d, Concurrency::safe, 0},
{"nppiMulC_32fc_AC4IR_Ctx", &i_920a281, Concurrency::safe, 0},
{"nppiMulC_32fc_AC4R_Ctx", &i_ebe44f3, Concurrency::safe, 0},
{"nppiMulC_32fc_C1IR_Ctx", &i_972de7e, Concurrency::safe, 0},
{"nppiMulC_32fc_C1R_Ctx", &i_2cd6b75, Concurrency::safe, 0},
{"nppiMulC_32fc_C3IR_Ctx", &i_0310c2f, Concurrency::safe, 0},
{"nppiMulC_32fc_C3R_Ctx", &i_2c98212, Concurrency::safe, 0},
{"nppiMulC_32fc_C4IR_Ctx", &i_d436999, Concurrency::safe, 0},
{"nppiMulC_32fc_C4R_Ctx", &i_b0aa27d, Concurrency::safe, 0},
{"nppiMulC_32s_C1IRSfs_Ctx", &i_1b8ff73, Concurrency::safe, 0},
{"nppiMulC_32s_C1RSfs_Ctx", &i_5b404f5, Concurrency::safe, 0},
{"nppiMulC_32s_C3IRSfs_Ctx", &i_c345c70, Concurrency::safe, 0},
{"nppiMulC_32s_C3RSfs_Ctx", &i_0c5723e, Concurrency::safe, 0},
{"nppiMulC_32sc_AC4IRSfs_Ctx", &i_2df795d, Concurrency::safe, 0},
{"nppiMulC_32sc_AC4RSfs_Ctx", &i_b194529, Concurrency::safe, 0},
{"nppiMulC_32sc_C1IRSfs_Ctx", &i_1c856ef, Concurrency::safe, 0},
{"nppiMulC_32sc_C1RSfs_Ctx", &i_15544fc, Concurrency::safe, 0},
{"nppiMulC_32sc_C3IRSfs_Ctx", &i_3860cd2, Concurrency::safe, 0},
{"nppiMulC_32sc_C3RSfs_Ctx", &i_67e6fbe, Concurrency::safe, 0},
{"nppiMulC_8u_AC4IRSfs_Ctx", &i_2df795d, Concurrency::safe, 0},
{"nppiMulC_8u_AC4RSfs_Ctx", &i_b194529, Concurrency::safe, 0},
{"nppiMulC_8u_C1IRSfs_Ctx", &i_1c856ef, Concurrency::safe, 0},
{"nppiMulC_8u_C1RSfs_Ctx", &i_15544fc, Concurrency::safe, 0},
{"nppiMulC_8u_C3IRSfs_Ctx", &i_3860cd2, Concurrency::safe, 0},
{"nppiMulC_8u_C3RSfs_Ctx", &i_67e6fbe, Concurrency::safe, 0},
{"nppiMulC_8u_C4IRSfs_Ctx", &i_77b06af, Concurrency::safe, 0},
{"nppiMulC_8u_C4RSfs_Ctx", &i_fe0a235, Concurrency::safe, 0},
{"nppiMulDeviceCScale_16u_AC4IR_Ctx", &i_fe2ec94, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_16u_AC4R_Ctx", &i_9665c53, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_16u_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_16u_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_16u_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_16u_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_16u_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_16u_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_8u_AC4IR_Ctx", &i_fe2ec94, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_8u_AC4R_Ctx", &i_9665c53, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_8u_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_8u_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_8u_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_8u_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_8u_C4IR_Ctx", &i_131d7f5, Concurrency::unsafe, 0},
{"nppiMulDeviceCScale_8u_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16f_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16f_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16f_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16f_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16f_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16f_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16s_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16s_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16s_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16s_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16s_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16s_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16s_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16s_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16u_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16u_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16u_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16u_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16u_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16u_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16u_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiMulDeviceC_16u_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32f_AC4IR_Ctx", &i_fe2ec94, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32f_AC4R_Ctx", &i_9665c53, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32f_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32f_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32f_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32f_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32f_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32f_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32s_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32s_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32s_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiMulDeviceC_32s_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiMulDeviceC_8u_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiMulDeviceC_8u_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiMulDeviceC_8u_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiMulDeviceC_8u_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiMulDeviceC_8u_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiMulDeviceC_8u_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiMulDeviceC_8u_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiMulDeviceC_8u_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiMulScale_16u_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMulScale_16u_AC4R_Ctx", &i_c703eec, Concurrency::safe, 0},
{"nppiMulScale_16u_C1IR_Ctx", &i_143e2ce, Concurrency::safe, 0},
{"nppiMulScale_16u_C1R_Ctx", &i_3b64c7e, Concurrency::safe, 0},
{"nppiMulScale_16u_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMulScale_16u_C3R_Ctx", &i_15fbb48, Concurrency::safe, 0},
{"nppiMulScale_16u_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMulScale_16u_C4R_Ctx", &i_f400479, Concurrency::safe, 0},
{"nppiMulScale_8u_AC4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMulScale_8u_AC4R_Ctx", &i_c703eec, Concurrency::safe, 0},
{"nppiMulScale_8u_C1IR_Ctx", &i_143e2ce, Concurrency::safe, 0},
{"nppiMulScale_8u_C1R_Ctx", &i_3b64c7e, Concurrency::safe, 0},
{"nppiMulScale_8u_C3IR_Ctx", &i_2ad9556, Concurrency::safe, 0},
{"nppiMulScale_8u_C3R_Ctx", &i_15fbb48, Concurrency::safe, 0},
{"nppiMulScale_8u_C4IR_Ctx", &i_c103605, Concurrency::safe, 0},
{"nppiMulScale_8u_C4R_Ctx", &i_f400479, Concurrency::safe, 0},
{"nppiMul_16f_C1IR_Ctx", &i_0681b03, Concurrency::safe, 0},
{"nppiMul_16f_C1R_Ctx", &i_f5158de, Concurrency::safe, 0},
{"nppiMul_16f_C3IR_Ctx", &i_f7d2b15, Concurrency::safe, 0},
{"nppiMul_16f_C3R_Ctx", &i_4445e55, Concurrency::safe, 0},
{"nppiMul_16f_C4IR_Ctx", &i_184472e, Concurrency::safe, 0},
{"nppiMul_16f_C4R_Ctx", &i_7b3df27, Concurrency::safe, 0},
{"nppiMul_16s_AC4IRSfs_Ctx", &i_c2be8de, Concurrency::safe, 0},
{"nppiMul_16s_AC4RSfs_Ctx", &i_5b22fe9, Concurrency::safe, 0},
{"nppiMul_16s_C1IRSfs_Ctx", &i_6fa0ea2, Concurrency::safe, 0},
{"nppiMul_16s_C1RSfs_Ctx", &i_0ff8014, Concurrency::safe, 0},
{"nppiMul_16s_C3IRSfs_Ctx", &i_d18ee46, Concurrency::safe, 0},
{"nppiMul_16s_C3RSfs_Ctx", &i_fb93dbe, Concurrency::safe, 0},
{"nppiMul_16s_C4IRSfs_Ctx", &i_c2be8de, Concurrency::safe, 0},
{"nppiMul_16s_C4RSfs_Ctx", &i_41c689d, Concurrency::safe, 0},
{"nppiMul_16sc_AC4IRSfs_Ctx", &i_c2be8de, Concurrency::safe, 0},
{"nppiMul_16sc_AC4RSfs_Ctx", &i_5b22fe9, Concurrency::safe, 0},
{"nppiMul_16sc_C1IRSfs_Ctx", &i_6fa0ea2, Concurrency::safe, 0},
{"nppiMul_16sc_C1RSfs_Ctx", &i_0ff8014, Concurrency::safe, 0},
{"nppiMul_16sc_C3IRSfs_Ctx", &i_d18ee46, Concurrency::safe, 0},
{"nppiMul_16sc_C3RSfs_Ctx", &i_fb93dbe, Concurrency::safe, 0},
{"nppiMul_16u_AC4IRSfs_Ctx", &i_c2be8de, Concurrency::safe, 0},
{"nppiMul_16u_AC4RSfs_Ctx", &i_5b22fe9, Concurrency::safe, 0},
{"nppiMul_16u_C1IRSfs_Ctx", &i_6fa0ea2, Concurrency::safe, 0},
{"nppiMul_16u_C1RSfs_Ctx", &i_0ff8014, Concurrency::safe, 0},
{"nppiMul_16u_C3IRSfs_Ctx", &i_d18ee46, Concurrency::safe, 0},
{"nppiMul_16u_C3RSfs_Ctx", &i_fb93dbe, Concurrency::safe, 0},
{"nppiMul_16u_C4IRSfs_Ctx", &i_c2be8de, Concurrency::safe, 0},
{"nppiMul_16u_C4RSfs_Ctx", &i_41c689d, Concurrency::safe, 0},
{"nppiMul_32f_AC4IR_Ctx", &i_184472e, Concurrency::safe, 0},
{"nppiMul_32f_AC4R_Ctx", &i_b057df4, Concurrency::safe, 0},
{"nppiMul_32f_C1IR_Ctx", &i_0681b03, Concurrency::safe, 0},
{"nppiMul_32f_C1R_Ctx", &i_f5158de, Concurrency::safe, 0},
{"nppiMul_32f_C3IR_Ctx", &i_f7d2b15, Concurrency::safe, 0},
{"nppiMul_32f_C3R_Ctx", &i_4445e55, Concurrency::safe, 0},
{"nppiMul_32f_C4IR_Ctx", &i_184472e, Concurrency::safe, 0},
{"nppiMul_32f_C4R_Ctx", &i_7b3df27, Concurrency::safe, 0},
{"nppiMul_32fc_AC4IR_Ctx", &i_184472e, Concurrency::safe, 0},
{"nppiMul_32fc_AC4R_Ctx", &i_b057df4, Concurrency::safe, 0},
{"nppiMul_32fc_C1IR_Ctx", &i_0681b03, Concurrency::safe, 0},
{"nppiMul_32fc_C1R_Ctx", &i_f5158de, Concurrency::safe, 0},
{"nppiMul_32fc_C3IR_Ctx", &i_f7d2b15, Concurrency::safe, 0},
{"nppiMul_32fc_C3R_Ctx", &i_4445e55, Concurrency::safe, 0},
{"nppiMul_32fc_C4IR_Ctx", &i_184472e, Concurrency::safe, 0},
{"nppiMul_32fc_C4R_Ctx", &i_7b3df27, Concurrency::safe, 0},
{"nppiMul_32s_C1IRSfs_Ctx", &i_eb38b71, Concurrency::safe, 0},
{"nppiMul_32s_C1RSfs_Ctx", &i_d3541f5, Concurrency::safe, 0},
{"nppiMul_32s_C1R_Ctx", &i_f5158de, Concurrency::safe, 0},
{"nppiMul_32s_C3IRSfs_Ctx", &i_23caaea, Concurrency::safe, 0},
{"nppiMul_32s_C3RSfs_Ctx", &i_f8add56, Concurrency::safe, 0},
{"nppiMul_32sc_AC4IRSfs_Ctx", &i_c2be8de, Concurrency::safe, 0},
{"nppiMul_32sc_AC4RSfs_Ctx", &i_5b22fe9, Concurrency::safe, 0},
{"nppiMul_32sc_C1IRSfs_Ctx", &i_6fa0ea2, Concurrency::safe, 0},
{"nppiMul_32sc_C1RSfs_Ctx", &i_0ff8014, Concurrency::safe, 0},
{"nppiMul_32sc_C3IRSfs_Ctx", &i_d18ee46, Concurrency::safe, 0},
{"nppiMul_32sc_C3RSfs_Ctx", &i_fb93dbe, Concurrency::safe, 0},
{"nppiMul_8u_AC4IRSfs_Ctx", &i_c2be8de, Concurrency::safe, 0},
{"nppiMul_8u_AC4RSfs_Ctx", &i_5b22fe9, Concurrency::safe, 0},
{"nppiMul_8u_C1IRSfs_Ctx", &i_6fa0ea2, Concurrency::safe, 0},
{"nppiMul_8u_C1RSfs_Ctx", &i_0ff8014, Concurrency::safe, 0},
{"nppiMul_8u_C3IRSfs_Ctx", &i_d18ee46, Concurrency::safe, 0},
{"nppiMul_8u_C3RSfs_Ctx", &i_fb93dbe, Concurrency::safe, 0},
{"nppiMul_8u_C4IRSfs_Ctx", &i_c2be8de, Concurrency::safe, 0},
{"nppiMul_8u_C4RSfs_Ctx", &i_41c689d, Concurrency::safe, 0},
{"nppiNV12ToBGR_709CSC_8u_P2C3R_Ctx", &i_7974ab8, Concurrency::safe, 0},
{"nppiNV12ToBGR_709HDTV_8u_P2C3R_Ctx", &i_11401da, Concurrency::safe, 0},
{"nppiNV12ToBGR_8u_P2C3R_Ctx", &i_cf1bbe8, Concurrency::safe, 0},
{"nppiNV12ToRGB_16u_ColorTwist32f_P2C3R_Ctx", &i_d7b4a5a, Concurrency::safe, 0},
{"nppiNV12ToRGB_709CSC_8u_P2C3R_Ctx", &i_7974ab8, Concurrency::safe, 0},
{"nppiNV12ToRGB_709HDTV_8u_P2C3R_Ctx", &i_11401da, Concurrency::safe, 0},
{"nppiNV12ToRGB_8u_ColorTwist32f_P2C3R_Ctx", &i_d7b4a5a, Concurrency::safe, 0},
{"nppiNV12ToRGB_8u_P2C3R_Ctx", &i_cf1bbe8, Concurrency::safe, 0},
{"nppiNV12ToYUV420_8u_P2P3R_Ctx", &i_bc75385, Concurrency::safe, 0},
{"nppiNV21ToBGR_8u_P2C4R_Ctx", &i_b19d1f3, Concurrency::safe, 0},
{"nppiNV21ToRGB_8u_P2C4R_Ctx", &i_b19d1f3, Concurrency::safe, 0},
{"nppiNormDiff_Inf_16s_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNormDiff_Inf_16s_C1R_Ctx", &i_d94d326, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNormDiff_Inf_16s_C3R_Ctx", &i_f72ba73, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNormDiff_Inf_16s_C4R_Ctx", &i_b2a221a, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNormDiff_Inf_16u_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNormDiff_Inf_16u_C1MR_Ctx", &i_05484d3, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNormDiff_Inf_16u_C1R_Ctx", &i_d94d326, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNormDiff_Inf_16u_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNormDiff_Inf_16u_C3R_Ctx", &i_f72ba73, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNormDiff_Inf_16u_C4R_Ctx", &i_b2a221a, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNormDiff_Inf_32f_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNormDiff_Inf_32f_C1MR_Ctx", &i_05484d3, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNormDiff_Inf_32f_C1R_Ctx", &i_d94d326, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNormDiff_Inf_32f_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNormDiff_Inf_32f_C3R_Ctx", &i_f72ba73, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNormDiff_Inf_32f_C4R_Ctx", &i_b2a221a, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNormDiff_Inf_8s_C1MR_Ctx", &i_05484d3, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNormDiff_Inf_8s_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNormDiff_Inf_8u_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNormDiff_Inf_8u_C1MR_Ctx", &i_05484d3, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNormDiff_Inf_8u_C1R_Ctx", &i_d94d326, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNormDiff_Inf_8u_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNormDiff_Inf_8u_C3R_Ctx", &i_f72ba73, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNormDiff_Inf_8u_C4R_Ctx", &i_b2a221a, Concurrency::safe, 0, {"nppiNormDiffInfGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNormDiff_L1_16s_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNormDiff_L1_16s_C1R_Ctx", &i_9926765, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNormDiff_L1_16s_C3R_Ctx", &i_575ada1, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNormDiff_L1_16s_C4R_Ctx", &i_bfa3117, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNormDiff_L1_16u_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNormDiff_L1_16u_C1MR_Ctx", &i_5ce0e0e, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNormDiff_L1_16u_C1R_Ctx", &i_9926765, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNormDiff_L1_16u_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNormDiff_L1_16u_C3R_Ctx", &i_575ada1, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNormDiff_L1_16u_C4R_Ctx", &i_bfa3117, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNormDiff_L1_32f_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNormDiff_L1_32f_C1MR_Ctx", &i_5ce0e0e, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNormDiff_L1_32f_C1R_Ctx", &i_9926765, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNormDiff_L1_32f_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNormDiff_L1_32f_C3R_Ctx", &i_575ada1, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNormDiff_L1_32f_C4R_Ctx", &i_bfa3117, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNormDiff_L1_8s_C1MR_Ctx", &i_5ce0e0e, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNormDiff_L1_8s_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNormDiff_L1_8u_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNormDiff_L1_8u_C1MR_Ctx", &i_5ce0e0e, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNormDiff_L1_8u_C1R_Ctx", &i_9926765, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNormDiff_L1_8u_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNormDiff_L1_8u_C3R_Ctx", &i_575ada1, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNormDiff_L1_8u_C4R_Ctx", &i_bfa3117, Concurrency::safe, 0, {"nppiNormDiffL1GetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNormDiff_L2_16s_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNormDiff_L2_16s_C1R_Ctx", &i_dff4d3e, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNormDiff_L2_16s_C3R_Ctx", &i_0d0f587, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNormDiff_L2_16s_C4R_Ctx", &i_2745bdb, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNormDiff_L2_16u_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNormDiff_L2_16u_C1MR_Ctx", &i_aa58110, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNormDiff_L2_16u_C1R_Ctx", &i_dff4d3e, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNormDiff_L2_16u_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNormDiff_L2_16u_C3R_Ctx", &i_0d0f587, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNormDiff_L2_16u_C4R_Ctx", &i_2745bdb, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNormDiff_L2_32f_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNormDiff_L2_32f_C1MR_Ctx", &i_aa58110, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNormDiff_L2_32f_C1R_Ctx", &i_dff4d3e, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNormDiff_L2_32f_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNormDiff_L2_32f_C3R_Ctx", &i_0d0f587, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNormDiff_L2_32f_C4R_Ctx", &i_2745bdb, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNormDiff_L2_8s_C1MR_Ctx", &i_aa58110, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNormDiff_L2_8s_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNormDiff_L2_8u_AC4R_Ctx", &i_02f65f1, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNormDiff_L2_8u_C1MR_Ctx", &i_aa58110, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNormDiff_L2_8u_C1R_Ctx", &i_dff4d3e, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNormDiff_L2_8u_C3CMR_Ctx", &i_346b3c5, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNormDiff_L2_8u_C3R_Ctx", &i_0d0f587, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNormDiff_L2_8u_C4R_Ctx", &i_2745bdb, Concurrency::safe, 0, {"nppiNormDiffL2GetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNormRel_Inf_16s_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNormRel_Inf_16s_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNormRel_Inf_16s_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNormRel_Inf_16s_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNormRel_Inf_16u_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNormRel_Inf_16u_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNormRel_Inf_16u_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNormRel_Inf_16u_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNormRel_Inf_16u_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNormRel_Inf_16u_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNormRel_Inf_32f_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNormRel_Inf_32f_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNormRel_Inf_32f_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNormRel_Inf_32f_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNormRel_Inf_32f_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNormRel_Inf_32f_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNormRel_Inf_8s_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNormRel_Inf_8s_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNormRel_Inf_8u_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNormRel_Inf_8u_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNormRel_Inf_8u_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNormRel_Inf_8u_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNormRel_Inf_8u_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNormRel_Inf_8u_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelInfGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNormRel_L1_16s_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNormRel_L1_16s_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNormRel_L1_16s_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNormRel_L1_16s_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNormRel_L1_16u_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNormRel_L1_16u_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNormRel_L1_16u_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNormRel_L1_16u_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNormRel_L1_16u_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNormRel_L1_16u_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNormRel_L1_32f_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNormRel_L1_32f_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNormRel_L1_32f_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNormRel_L1_32f_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNormRel_L1_32f_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNormRel_L1_32f_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNormRel_L1_8s_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNormRel_L1_8s_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNormRel_L1_8u_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNormRel_L1_8u_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNormRel_L1_8u_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNormRel_L1_8u_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNormRel_L1_8u_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNormRel_L1_8u_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelL1GetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNormRel_L2_16s_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNormRel_L2_16s_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNormRel_L2_16s_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNormRel_L2_16s_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNormRel_L2_16u_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNormRel_L2_16u_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNormRel_L2_16u_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNormRel_L2_16u_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNormRel_L2_16u_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNormRel_L2_16u_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNormRel_L2_32f_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNormRel_L2_32f_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNormRel_L2_32f_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNormRel_L2_32f_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNormRel_L2_32f_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNormRel_L2_32f_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNormRel_L2_8s_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNormRel_L2_8s_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNormRel_L2_8u_AC4R_Ctx", &i_c5523f5, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNormRel_L2_8u_C1MR_Ctx", &i_7aea602, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNormRel_L2_8u_C1R_Ctx", &i_ab48398, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNormRel_L2_8u_C3CMR_Ctx", &i_b6c5c3b, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNormRel_L2_8u_C3R_Ctx", &i_cff6951, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNormRel_L2_8u_C4R_Ctx", &i_7ba28e2, Concurrency::safe, 0, {"nppiNormRelL2GetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNorm_Inf_16s_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNorm_Inf_16s_C1R_Ctx", &i_ea2cf56, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNorm_Inf_16s_C3R_Ctx", &i_e88585f, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNorm_Inf_16s_C4R_Ctx", &i_0a1a610, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNorm_Inf_16u_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNorm_Inf_16u_C1MR_Ctx", &i_247bbf9, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNorm_Inf_16u_C1R_Ctx", &i_ea2cf56, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNorm_Inf_16u_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNorm_Inf_16u_C3R_Ctx", &i_e88585f, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNorm_Inf_16u_C4R_Ctx", &i_0a1a610, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNorm_Inf_32f_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNorm_Inf_32f_C1MR_Ctx", &i_247bbf9, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNorm_Inf_32f_C1R_Ctx", &i_ea2cf56, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNorm_Inf_32f_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNorm_Inf_32f_C3R_Ctx", &i_e88585f, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNorm_Inf_32f_C4R_Ctx", &i_0a1a610, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNorm_Inf_32s_C1R_Ctx", &i_ea2cf56, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_32s_C1R_Ctx"}},
{"nppiNorm_Inf_8s_C1MR_Ctx", &i_247bbf9, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNorm_Inf_8s_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNorm_Inf_8u_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNorm_Inf_8u_C1MR_Ctx", &i_247bbf9, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNorm_Inf_8u_C1R_Ctx", &i_ea2cf56, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNorm_Inf_8u_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNorm_Inf_8u_C3R_Ctx", &i_e88585f, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNorm_Inf_8u_C4R_Ctx", &i_0a1a610, Concurrency::safe, 0, {"nppiNormInfGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNorm_L1_16s_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNorm_L1_16s_C1R_Ctx", &i_a89bda9, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNorm_L1_16s_C3R_Ctx", &i_b846663, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNorm_L1_16s_C4R_Ctx", &i_918ee0e, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNorm_L1_16u_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNorm_L1_16u_C1MR_Ctx", &i_49d38ad, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNorm_L1_16u_C1R_Ctx", &i_a89bda9, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNorm_L1_16u_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNorm_L1_16u_C3R_Ctx", &i_b846663, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNorm_L1_16u_C4R_Ctx", &i_918ee0e, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNorm_L1_32f_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNorm_L1_32f_C1MR_Ctx", &i_49d38ad, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNorm_L1_32f_C1R_Ctx", &i_a89bda9, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNorm_L1_32f_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNorm_L1_32f_C3R_Ctx", &i_b846663, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNorm_L1_32f_C4R_Ctx", &i_918ee0e, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNorm_L1_8s_C1MR_Ctx", &i_49d38ad, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNorm_L1_8s_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNorm_L1_8u_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNorm_L1_8u_C1MR_Ctx", &i_49d38ad, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNorm_L1_8u_C1R_Ctx", &i_a89bda9, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNorm_L1_8u_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNorm_L1_8u_C3R_Ctx", &i_b846663, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNorm_L1_8u_C4R_Ctx", &i_918ee0e, Concurrency::safe, 0, {"nppiNormL1GetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNorm_L2_16s_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiNorm_L2_16s_C1R_Ctx", &i_d9cd0f8, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16s_C1R_Ctx"}},
{"nppiNorm_L2_16s_C3R_Ctx", &i_8579d5d, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16s_C3R_Ctx"}},
{"nppiNorm_L2_16s_C4R_Ctx", &i_0202ed9, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16s_C4R_Ctx"}},
{"nppiNorm_L2_16u_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiNorm_L2_16u_C1MR_Ctx", &i_cc9da98, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16u_C1MR_Ctx"}},
{"nppiNorm_L2_16u_C1R_Ctx", &i_d9cd0f8, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16u_C1R_Ctx"}},
{"nppiNorm_L2_16u_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16u_C3CMR_Ctx"}},
{"nppiNorm_L2_16u_C3R_Ctx", &i_8579d5d, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16u_C3R_Ctx"}},
{"nppiNorm_L2_16u_C4R_Ctx", &i_0202ed9, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_16u_C4R_Ctx"}},
{"nppiNorm_L2_32f_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiNorm_L2_32f_C1MR_Ctx", &i_cc9da98, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_32f_C1MR_Ctx"}},
{"nppiNorm_L2_32f_C1R_Ctx", &i_d9cd0f8, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_32f_C1R_Ctx"}},
{"nppiNorm_L2_32f_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_32f_C3CMR_Ctx"}},
{"nppiNorm_L2_32f_C3R_Ctx", &i_8579d5d, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_32f_C3R_Ctx"}},
{"nppiNorm_L2_32f_C4R_Ctx", &i_0202ed9, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_32f_C4R_Ctx"}},
{"nppiNorm_L2_8s_C1MR_Ctx", &i_cc9da98, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_8s_C1MR_Ctx"}},
{"nppiNorm_L2_8s_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_8s_C3CMR_Ctx"}},
{"nppiNorm_L2_8u_AC4R_Ctx", &i_395dbd2, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiNorm_L2_8u_C1MR_Ctx", &i_cc9da98, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_8u_C1MR_Ctx"}},
{"nppiNorm_L2_8u_C1R_Ctx", &i_d9cd0f8, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_8u_C1R_Ctx"}},
{"nppiNorm_L2_8u_C3CMR_Ctx", &i_48a6802, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_8u_C3CMR_Ctx"}},
{"nppiNorm_L2_8u_C3R_Ctx", &i_8579d5d, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_8u_C3R_Ctx"}},
{"nppiNorm_L2_8u_C4R_Ctx", &i_0202ed9, Concurrency::safe, 0, {"nppiNormL2GetBufferHostSize_8u_C4R_Ctx"}},
{"nppiNot_8u_AC4IR_Ctx", &i_849afa7, Concurrency::safe, 0},
{"nppiNot_8u_AC4R_Ctx", &i_2226094, Concurrency::safe, 0},
{"nppiNot_8u_C1IR_Ctx", &i_9a88db1, Concurrency::safe, 0},
{"nppiNot_8u_C1R_Ctx", &i_f7ff6ab, Concurrency::safe, 0},
{"nppiNot_8u_C3IR_Ctx", &i_259f78b, Concurrency::safe, 0},
{"nppiNot_8u_C3R_Ctx", &i_b3bc207, Concurrency::safe, 0},
{"nppiNot_8u_C4IR_Ctx", &i_849afa7, Concurrency::safe, 0},
{"nppiNot_8u_C4R_Ctx", &i_a3c226d, Concurrency::safe, 0},
{"nppiOrC_16u_AC4IR_Ctx", &i_e6897ae, Concurrency::safe, 0},
{"nppiOrC_16u_AC4R_Ctx", &i_a479e1e, Concurrency::safe, 0},
{"nppiOrC_16u_C1IR_Ctx", &i_bfec13b, Concurrency::safe, 0},
{"nppiOrC_16u_C1R_Ctx", &i_f66a49b, Concurrency::safe, 0},
{"nppiOrC_16u_C3IR_Ctx", &i_90340d5, Concurrency::safe, 0},
{"nppiOrC_16u_C3R_Ctx", &i_c84947e, Concurrency::safe, 0},
{"nppiOrC_16u_C4IR_Ctx", &i_b707eb5, Concurrency::safe, 0},
{"nppiOrC_16u_C4R_Ctx", &i_28f73b8, Concurrency::safe, 0},
{"nppiOrC_32s_AC4IR_Ctx", &i_e6897ae, Concurrency::safe, 0},
{"nppiOrC_32s_AC4R_Ctx", &i_a479e1e, Concurrency::safe, 0},
{"nppiOrC_32s_C1IR_Ctx", &i_bfec13b, Concurrency::safe, 0},
{"nppiOrC_32s_C1R_Ctx", &i_f66a49b, Concurrency::safe, 0},
{"nppiOrC_32s_C3IR_Ctx", &i_90340d5, Concurrency::safe, 0},
{"nppiOrC_32s_C3R_Ctx", &i_c84947e, Concurrency::safe, 0},
{"nppiOrC_32s_C4IR_Ctx", &i_b707eb5, Concurrency::safe, 0},
{"nppiOrC_32s_C4R_Ctx", &i_28f73b8, Concurrency::safe, 0},
{"nppiOrC_8u_AC4IR_Ctx", &i_e6897ae, Concurrency::safe, 0},
{"nppiOrC_8u_AC4R_Ctx", &i_a479e1e, Concurrency::safe, 0},
{"nppiOrC_8u_C1IR_Ctx", &i_bfec13b, Concurrency::safe, 0},
{"nppiOrC_8u_C1R_Ctx", &i_f66a49b, Concurrency::safe, 0},
{"nppiOrC_8u_C3IR_Ctx", &i_90340d5, Concurrency::safe, 0},
{"nppiOrC_8u_C3R_Ctx", &i_c84947e, Concurrency::safe, 0},
{"nppiOrC_8u_C4IR_Ctx", &i_b707eb5, Concurrency::safe, 0},
{"nppiOrC_8u_C4R_Ctx", &i_28f73b8, Concurrency::safe, 0},
{"nppiOr_16u_AC4IR_Ctx", &i_7a27a8a, Concurrency::safe, 0},
{"nppiOr_16u_AC4R_Ctx", &i_fe34ae5, Concurrency::safe, 0},
{"nppiOr_16u_C1IR_Ctx", &i_300bcd8, Concurrency::safe, 0},
{"nppiOr_16u_C1R_Ctx", &i_e460f3c, Concurrency::safe, 0},
{"nppiOr_16u_C3IR_Ctx", &i_6bf8515, Concurrency::safe, 0},
{"nppiOr_16u_C3R_Ctx", &i_18f4b68, Concurrency::safe, 0},
{"nppiOr_16u_C4IR_Ctx", &i_7a27a8a, Concurrency::safe, 0},
{"nppiOr_16u_C4R_Ctx", &i_fdbb47a, Concurrency::safe, 0},
{"nppiOr_32s_AC4IR_Ctx", &i_7a27a8a, Concurrency::safe, 0},
{"nppiOr_32s_AC4R_Ctx", &i_fe34ae5, Concurrency::safe, 0},
{"nppiOr_32s_C1IR_Ctx", &i_300bcd8, Concurrency::safe, 0},
{"nppiOr_32s_C1R_Ctx", &i_e460f3c, Concurrency::safe, 0},
{"nppiOr_32s_C3IR_Ctx", &i_6bf8515, Concurrency::safe, 0},
{"nppiOr_32s_C3R_Ctx", &i_18f4b68, Concurrency::safe, 0},
{"nppiOr_32s_C4IR_Ctx", &i_7a27a8a, Concurrency::safe, 0},
{"nppiOr_32s_C4R_Ctx", &i_fdbb47a, Concurrency::safe, 0},
{"nppiOr_8u_AC4IR_Ctx", &i_7a27a8a, Concurrency::safe, 0},
{"nppiOr_8u_AC4R_Ctx", &i_fe34ae5, Concurrency::safe, 0},
{"nppiOr_8u_C1IR_Ctx", &i_300bcd8, Concurrency::safe, 0},
{"nppiOr_8u_C1R_Ctx", &i_e460f3c, Concurrency::safe, 0},
{"nppiOr_8u_C3IR_Ctx", &i_6bf8515, Concurrency::safe, 0},
{"nppiOr_8u_C3R_Ctx", &i_18f4b68, Concurrency::safe, 0},
{"nppiOr_8u_C4IR_Ctx", &i_7a27a8a, Concurrency::safe, 0},
{"nppiOr_8u_C4R_Ctx", &i_fdbb47a, Concurrency::safe, 0},
{"nppiPSNRBatch_8u_C1R_Advanced_Ctx", &i_1c9ad91, Concurrency::unproven, 0},
{"nppiPSNRBatch_8u_C1R_Ctx", &i_9b49636, Concurrency::unproven, 0, {"nppiPSNRBatchGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiPSNRBatch_8u_C3R_Advanced_Ctx", &i_1c9ad91, Concurrency::unproven, 0},
{"nppiPSNRBatch_8u_C3R_Ctx", &i_9b49636, Concurrency::unproven, 0, {"nppiPSNRBatchGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiPSNR_8u_C1R_Ctx", &i_df6324f, Concurrency::safe, 0, {"nppiPSNRGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiPSNR_8u_C3R_Ctx", &i_4784f3e, Concurrency::safe, 0, {"nppiPSNRGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiQualityIndex_16u32f_AC4R_Ctx", &i_bd2de8e, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_16u32f_AC4R_Ctx"}},
{"nppiQualityIndex_16u32f_C1R_Ctx", &i_84ab560, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_16u32f_C1R_Ctx"}},
{"nppiQualityIndex_16u32f_C3R_Ctx", &i_e2212ba, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_16u32f_C3R_Ctx"}},
{"nppiQualityIndex_32f_AC4R_Ctx", &i_bd2de8e, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiQualityIndex_32f_C1R_Ctx", &i_84ab560, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiQualityIndex_32f_C3R_Ctx", &i_e2212ba, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiQualityIndex_8u32f_AC4R_Ctx", &i_bd2de8e, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_8u32f_AC4R_Ctx"}},
{"nppiQualityIndex_8u32f_C1R_Ctx", &i_84ab560, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_8u32f_C1R_Ctx"}},
{"nppiQualityIndex_8u32f_C3R_Ctx", &i_e2212ba, Concurrency::unsafe, 0, {"nppiQualityIndexGetBufferHostSize_8u32f_C3R_Ctx"}},
{"nppiRGBA_16u_ToUYVP_10u_AC4C3R_Ctx", &i_0456c39, Concurrency::unproven, 0},
{"nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx", &i_0456c39, Concurrency::unproven, 0},
{"nppiRGBToCbYCr422Gamma_8u_C3C2R_Ctx", &i_91fc71a, Concurrency::safe, 0},
{"nppiRGBToCbYCr422_8u_C3C2R_Ctx", &i_c39507b, Concurrency::safe, 0},
{"nppiRGBToGray_16s_AC4C1R_Ctx", &i_e053727, Concurrency::safe, 0},
{"nppiRGBToGray_16s_C3C1R_Ctx", &i_8b34289, Concurrency::safe, 0},
{"nppiRGBToGray_16u_AC4C1R_Ctx", &i_e053727, Concurrency::safe, 0},
{"nppiRGBToGray_16u_C3C1R_Ctx", &i_8b34289, Concurrency::safe, 0},
{"nppiRGBToGray_32f_AC4C1R_Ctx", &i_e053727, Concurrency::safe, 0},
{"nppiRGBToGray_32f_C3C1R_Ctx", &i_8b34289, Concurrency::safe, 0},
{"nppiRGBToGray_8u_AC4C1R_Ctx", &i_e053727, Concurrency::safe, 0},
{"nppiRGBToGray_8u_C3C1R_Ctx", &i_8b34289, Concurrency::safe, 0},
{"nppiRGBToHLS_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiRGBToHLS_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiRGBToHSV_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiRGBToHSV_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiRGBToLUV_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiRGBToLUV_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiRGBToNV12_16u_ColorTwist32f_C3P2R_Ctx", &i_e8bd062, Concurrency::safe, 0},
{"nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx", &i_b1244e8, Concurrency::safe, 0},
{"nppiRGBToNV12_8u_ColorTwist32f_C3P2R_Ctx", &i_e8bd062, Concurrency::safe, 0},
{"nppiRGBToNV12_8u_ColorTwist32f_P3P2R_Ctx", &i_b1244e8, Concurrency::safe, 0},
{"nppiRGBToXYZ_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiRGBToXYZ_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiRGBToYCC_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiRGBToYCC_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiRGBToYCbCr411_8u_AC4P3R_Ctx", &i_fe053ce, Concurrency::safe, 0},
{"nppiRGBToYCbCr411_8u_C3P3R_Ctx", &i_d12e60a, Concurrency::safe, 0},
{"nppiRGBToYCbCr411_JPEG_8u_C3P3R_Ctx", &i_e8f8065, Concurrency::safe, 0},
{"nppiRGBToYCbCr411_JPEG_8u_P3R_Ctx", &i_b457ac6, Concurrency::safe, 0},
{"nppiRGBToYCbCr420_8u_C3P3R_Ctx", &i_3fa17a8, Concurrency::safe, 0},
{"nppiRGBToYCbCr420_JPEG_8u_C3P3R_Ctx", &i_4988a6a, Concurrency::safe, 0},
{"nppiRGBToYCbCr420_JPEG_8u_P3R_Ctx", &i_95d3880, Concurrency::unproven, 0},
{"nppiRGBToYCbCr422_8u_C3C2R_Ctx", &i_c39507b, Concurrency::safe, 0},
{"nppiRGBToYCbCr422_8u_C3P3R_Ctx", &i_655b383, Concurrency::safe, 0},
{"nppiRGBToYCbCr422_8u_P3C2R_Ctx", &i_8ecd628, Concurrency::safe, 0},
{"nppiRGBToYCbCr422_JPEG_8u_C3P3R_Ctx", &i_0647111, Concurrency::safe, 0},
{"nppiRGBToYCbCr422_JPEG_8u_P3R_Ctx", &i_95d3880, Concurrency::unproven, 0},
{"nppiRGBToYCbCr444_JPEG_8u_C3P3R_Ctx", &i_94e3015, Concurrency::safe, 0},
{"nppiRGBToYCbCr444_JPEG_8u_P3R_Ctx", &i_371bdb4, Concurrency::safe, 0},
{"nppiRGBToYCbCr_8u_AC4P3R_Ctx", &i_c6ef975, Concurrency::safe, 0},
{"nppiRGBToYCbCr_8u_AC4R_Ctx", &i_ea18c73, Concurrency::safe, 0},
{"nppiRGBToYCbCr_8u_C3P3R_Ctx", &i_c569df6, Concurrency::safe, 0},
{"nppiRGBToYCbCr_8u_C3R_Ctx", &i_4fda2d3, Concurrency::safe, 0},
{"nppiRGBToYCbCr_8u_P3R_Ctx", &i_f0cecfd, Concurrency::safe, 0},
{"nppiRGBToYCrCb420_8u_AC4P3R_Ctx", &i_ea26765, Concurrency::safe, 0},
{"nppiRGBToYCrCb422_8u_C3C2R_Ctx", &i_c39507b, Concurrency::safe, 0},
{"nppiRGBToYCrCb422_8u_P3C2R_Ctx", &i_8ecd628, Concurrency::safe, 0},
{"nppiRGBToYUV420_16u_ColorTwist32f_C3P3R_Ctx", &i_6b25799, Concurrency::safe, 0},
{"nppiRGBToYUV420_16u_ColorTwist32f_P3R_Ctx", &i_fcfad22, Concurrency::safe, 0},
{"nppiRGBToYUV420_8u_C3P3R_Ctx", &i_883bfa3, Concurrency::safe, 0},
{"nppiRGBToYUV420_8u_ColorTwist32f_C3P3R_Ctx", &i_6b25799, Concurrency::safe, 0},
{"nppiRGBToYUV420_8u_ColorTwist32f_P3R_Ctx", &i_fcfad22, Concurrency::safe, 0},
{"nppiRGBToYUV420_8u_P3R_Ctx", &i_7923c29, Concurrency::safe, 0},
{"nppiRGBToYUV422_16u_ColorTwist32f_C3C2R_Ctx", &i_7bd8c25, Concurrency::safe, 0},
{"nppiRGBToYUV422_16u_ColorTwist32f_C3P3R_Ctx", &i_076c6b6, Concurrency::safe, 0},
{"nppiRGBToYUV422_16u_ColorTwist32f_P3R_Ctx", &i_5ec413f, Concurrency::safe, 0},
{"nppiRGBToYUV422_8u_C3C2R_Ctx", &i_0ce61e1, Concurrency::safe, 0},
{"nppiRGBToYUV422_8u_C3P3R_Ctx", &i_fd07795, Concurrency::safe, 0},
{"nppiRGBToYUV422_8u_ColorTwist32f_C3C2R_Ctx", &i_7bd8c25, Concurrency::safe, 0},
{"nppiRGBToYUV422_8u_ColorTwist32f_C3P3R_Ctx", &i_076c6b6, Concurrency::safe, 0},
{"nppiRGBToYUV422_8u_ColorTwist32f_P3R_Ctx", &i_5ec413f, Concurrency::safe, 0},
{"nppiRGBToYUV422_8u_P3R_Ctx", &i_7fbac6e, Concurrency::safe, 0},
{"nppiRGBToYUV_8u_AC4P4R_Ctx", &i_b0e1fce, Concurrency::safe, 0},
{"nppiRGBToYUV_8u_AC4R_Ctx", &i_c503f76, Concurrency::safe, 0},
{"nppiRGBToYUV_8u_C3P3R_Ctx", &i_851adc3, Concurrency::safe, 0},
{"nppiRGBToYUV_8u_C3R_Ctx", &i_57473be, Concurrency::safe, 0},
{"nppiRGBToYUV_8u_P3R_Ctx", &i_49c6a59, Concurrency::safe, 0},
{"nppiRGB_16u_ToUYVP_10u_C3C3R_Ctx", &i_0456c39, Concurrency::unproven, 0},
{"nppiRGB_16u_ToUYVP_10u_P3C3R_Ctx", &i_cd25bd6, Concurrency::unproven, 0},
{"nppiRGB_8u_ToUYVP_10u_C3C3R_Ctx", &i_0456c39, Concurrency::unproven, 0},
{"nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx", &i_376148d, Concurrency::unproven, 0},
{"nppiRGB_8u_ToUYVP_10u_P3C3R_Ctx", &i_cd25bd6, Concurrency::unproven, 0},
{"nppiRShiftC_16s_AC4IR_Ctx", &i_6421aa6, Concurrency::safe, 0},
{"nppiRShiftC_16s_AC4R_Ctx", &i_ce9d5bc, Concurrency::safe, 0},
{"nppiRShiftC_16s_C1IR_Ctx", &i_f1fdf5e, Concurrency::safe, 0},
{"nppiRShiftC_16s_C1R_Ctx", &i_6939703, Concurrency::safe, 0},
{"nppiRShiftC_16s_C3IR_Ctx", &i_220f1e9, Concurrency::safe, 0},
{"nppiRShiftC_16s_C3R_Ctx", &i_fb68230, Concurrency::safe, 0},
{"nppiRShiftC_16s_C4IR_Ctx", &i_65cb1f5, Concurrency::safe, 0},
{"nppiRShiftC_16s_C4R_Ctx", &i_d4e1752, Concurrency::safe, 0},
{"nppiRShiftC_16u_AC4IR_Ctx", &i_6421aa6, Concurrency::safe, 0},
{"nppiRShiftC_16u_AC4R_Ctx", &i_ce9d5bc, Concurrency::safe, 0},
{"nppiRShiftC_16u_C1IR_Ctx", &i_f1fdf5e, Concurrency::safe, 0},
{"nppiRShiftC_16u_C1R_Ctx", &i_6939703, Concurrency::safe, 0},
{"nppiRShiftC_16u_C3IR_Ctx", &i_220f1e9, Concurrency::safe, 0},
{"nppiRShiftC_16u_C3R_Ctx", &i_fb68230, Concurrency::safe, 0},
{"nppiRShiftC_16u_C4IR_Ctx", &i_65cb1f5, Concurrency::safe, 0},
{"nppiRShiftC_16u_C4R_Ctx", &i_d4e1752, Concurrency::safe, 0},
{"nppiRShiftC_32s_AC4IR_Ctx", &i_6421aa6, Concurrency::safe, 0},
{"nppiRShiftC_32s_AC4R_Ctx", &i_ce9d5bc, Concurrency::safe, 0},
{"nppiRShiftC_32s_C1IR_Ctx", &i_f1fdf5e, Concurrency::safe, 0},
{"nppiRShiftC_32s_C1R_Ctx", &i_6939703, Concurrency::safe, 0},
{"nppiRShiftC_32s_C3IR_Ctx", &i_220f1e9, Concurrency::safe, 0},
{"nppiRShiftC_32s_C3R_Ctx", &i_fb68230, Concurrency::safe, 0},
{"nppiRShiftC_32s_C4IR_Ctx", &i_65cb1f5, Concurrency::safe, 0},
{"nppiRShiftC_32s_C4R_Ctx", &i_d4e1752, Concurrency::safe, 0},
{"nppiRShiftC_8s_AC4IR_Ctx", &i_6421aa6, Concurrency::safe, 0},
{"nppiRShiftC_8s_AC4R_Ctx", &i_ce9d5bc, Concurrency::safe, 0},
{"nppiRShiftC_8s_C1IR_Ctx", &i_f1fdf5e, Concurrency::safe, 0},
{"nppiRShiftC_8s_C1R_Ctx", &i_6939703, Concurrency::safe, 0},
{"nppiRShiftC_8s_C3IR_Ctx", &i_d1bb63b, Concurrency::safe, 0},
{"nppiRShiftC_8s_C3R_Ctx", &i_e016aae, Concurrency::safe, 0},
{"nppiRShiftC_8s_C4IR_Ctx", &i_65cb1f5, Concurrency::safe, 0},
{"nppiRShiftC_8s_C4R_Ctx", &i_d4e1752, Concurrency::safe, 0},
{"nppiRShiftC_8u_AC4IR_Ctx", &i_6421aa6, Concurrency::safe, 0},
{"nppiRShiftC_8u_AC4R_Ctx", &i_ce9d5bc, Concurrency::safe, 0},
{"nppiRShiftC_8u_C1IR_Ctx", &i_f1fdf5e, Concurrency::safe, 0},
{"nppiRShiftC_8u_C1R_Ctx", &i_6939703, Concurrency::safe, 0},
{"nppiRShiftC_8u_C3IR_Ctx", &i_220f1e9, Concurrency::safe, 0},
{"nppiRShiftC_8u_C3R_Ctx", &i_fb68230, Concurrency::safe, 0},
{"nppiRShiftC_8u_C4IR_Ctx", &i_65cb1f5, Concurrency::safe, 0},
{"nppiRShiftC_8u_C4R_Ctx", &i_d4e1752, Concurrency::safe, 0},
{"nppiRectStdDev_32f_C1R_Ctx", &i_ec23bc0, Concurrency::safe, 0},
{"nppiRectStdDev_32s32f_C1R_Ctx", &i_ec23bc0, Concurrency::safe, 0},
{"nppiRectStdDev_32s_C1RSfs_Ctx", &i_2ee5cd5, Concurrency::safe, 0},
{"nppiRemap_16s_AC4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_16s_C1R_Ctx", &i_09f83c8, Concurrency::safe, 65536},
{"nppiRemap_16s_C3R_Ctx", &i_aa760d7, Concurrency::safe, 65536},
{"nppiRemap_16s_C4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_16s_P3R_Ctx", &i_d4a15c0, Concurrency::safe, 65536},
{"nppiRemap_16s_P4R_Ctx", &i_897df6e, Concurrency::safe, 65536},
{"nppiRemap_16u_AC4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_16u_C1R_Ctx", &i_09f83c8, Concurrency::safe, 65536},
{"nppiRemap_16u_C3R_Ctx", &i_aa760d7, Concurrency::safe, 65536},
{"nppiRemap_16u_C4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_16u_P3R_Ctx", &i_d4a15c0, Concurrency::safe, 65536},
{"nppiRemap_16u_P4R_Ctx", &i_897df6e, Concurrency::safe, 65536},
{"nppiRemap_32f_AC4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_32f_C1R_Ctx", &i_09f83c8, Concurrency::safe, 65536},
{"nppiRemap_32f_C3R_Ctx", &i_aa760d7, Concurrency::safe, 65536},
{"nppiRemap_32f_C4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_32f_P3R_Ctx", &i_d4a15c0, Concurrency::safe, 65536},
{"nppiRemap_32f_P4R_Ctx", &i_897df6e, Concurrency::safe, 65536},
{"nppiRemap_64f_AC4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_64f_C1R_Ctx", &i_09f83c8, Concurrency::safe, 65536},
{"nppiRemap_64f_C3R_Ctx", &i_aa760d7, Concurrency::safe, 65536},
{"nppiRemap_64f_C4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_64f_P3R_Ctx", &i_d4a15c0, Concurrency::safe, 65536},
{"nppiRemap_64f_P4R_Ctx", &i_897df6e, Concurrency::safe, 65536},
{"nppiRemap_8u_AC4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_8u_C1R_Ctx", &i_09f83c8, Concurrency::safe, 65536},
{"nppiRemap_8u_C3R_Ctx", &i_aa760d7, Concurrency::safe, 65536},
{"nppiRemap_8u_C4R_Ctx", &i_8fef4c9, Concurrency::safe, 65536},
{"nppiRemap_8u_P3R_Ctx", &i_d4a15c0, Concurrency::safe, 65536},
{"nppiRemap_8u_P4R_Ctx", &i_897df6e, Concurrency::safe, 65536},
{"nppiResizeBatch_16f_C1R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_16f_C3R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_16f_C4R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_32f_AC4R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_32f_AC4R_Ctx", &i_3f4ad90, Concurrency::unproven, 0},
{"nppiResizeBatch_32f_C1R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_32f_C1R_Ctx", &i_3f4ad90, Concurrency::unproven, 0},
{"nppiResizeBatch_32f_C3R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_32f_C3R_Ctx", &i_3f4ad90, Concurrency::unproven, 0},
{"nppiResizeBatch_32f_C4R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_32f_C4R_Ctx", &i_3f4ad90, Concurrency::unproven, 0},
{"nppiResizeBatch_8u_AC4R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_8u_AC4R_Ctx", &i_3f4ad90, Concurrency::unproven, 0},
{"nppiResizeBatch_8u_C1R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_8u_C1R_Ctx", &i_3f4ad90, Concurrency::unproven, 0},
{"nppiResizeBatch_8u_C3R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_8u_C3R_Ctx", &i_3f4ad90, Concurrency::unproven, 0},
{"nppiResizeBatch_8u_C4R_Advanced_Ctx", &i_b6820e8, Concurrency::unproven, 0},
{"nppiResizeBatch_8u_C4R_Ctx", &i_3f4ad90, Concurrency::unproven, 0},
{"nppiResizeSqrPixel_16s_AC4R_Ctx", &i_05d5bf2, Concurrency::safe, 65536},
{"nppiResizeSqrPixel_16s_C1R_Ctx", &i_370ee6c, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16s_C3R_Ctx", &i_783d0d0, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16s_C4R_Ctx", &i_5a900df, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16s_P3R_Ctx", &i_b48c228, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16s_P4R_Ctx", &i_9da501b, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16u_AC4R_Ctx", &i_05d5bf2, Concurrency::safe, 65536},
{"nppiResizeSqrPixel_16u_C1R_Ctx", &i_370ee6c, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16u_C3R_Ctx", &i_783d0d0, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16u_C4R_Ctx", &i_5a900df, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16u_P3R_Ctx", &i_b48c228, Concurrency::safe, 0},
{"nppiResizeSqrPixel_16u_P4R_Ctx", &i_9da501b, Concurrency::safe, 0},
{"nppiResizeSqrPixel_32f_AC4R_Ctx", &i_05d5bf2, Concurrency::safe, 65536},
{"nppiResizeSqrPixel_32f_C1R_Ctx", &i_370ee6c, Concurrency::safe, 0},
{"nppiResizeSqrPixel_32f_C3R_Ctx", &i_783d0d0, Concurrency::safe, 0},
{"nppiResizeSqrPixel_32f_C4R_Ctx", &i_5a900df, Concurrency::safe, 0},
{"nppiResizeSqrPixel_32f_P3R_Ctx", &i_b48c228, Concurrency::safe, 0},
{"nppiResizeSqrPixel_32f_P4R_Ctx", &i_9da501b, Concurrency::safe, 0},
{"nppiResizeSqrPixel_64f_AC4R_Ctx", &i_05d5bf2, Concurrency::safe, 65536},
{"nppiResizeSqrPixel_64f_C1R_Ctx", &i_370ee6c, Concurrency::safe, 0},
{"nppiResizeSqrPixel_64f_C3R_Ctx", &i_783d0d0, Concurrency::safe, 0},
{"nppiResizeSqrPixel_64f_C4R_Ctx", &i_5a900df, Concurrency::safe, 0},
{"nppiResizeSqrPixel_64f_P3R_Ctx", &i_b48c228, Concurrency::safe, 0},
{"nppiResizeSqrPixel_64f_P4R_Ctx", &i_9da501b, Concurrency::safe, 0},
{"nppiResizeSqrPixel_8u_AC4R_Ctx", &i_05d5bf2, Concurrency::safe, 65536},
{"nppiResizeSqrPixel_8u_C1R_Advanced_Ctx", &i_07cd06b, Concurrency::unsafe, 0},
{"nppiResizeSqrPixel_8u_C1R_Ctx", &i_370ee6c, Concurrency::safe, 0},
{"nppiResizeSqrPixel_8u_C3R_Ctx", &i_783d0d0, Concurrency::safe, 0},
{"nppiResizeSqrPixel_8u_C4R_Ctx", &i_5a900df, Concurrency::safe, 0},
{"nppiResizeSqrPixel_8u_P3R_Ctx", &i_b48c228, Concurrency::safe, 0},
{"nppiResizeSqrPixel_8u_P4R_Ctx", &i_9da501b, Concurrency::safe, 0},
{"nppiResize_16f_C1R_Ctx", &i_b759ef1, Concurrency::safe, 0},
{"nppiResize_16f_C3R_Ctx", &i_d79ae48, Concurrency::safe, 0},
{"nppiResize_16f_C4R_Ctx", &i_4fd9e02, Concurrency::safe, 0},
{"nppiResize_16s_AC4R_Ctx", &i_328ab35, Concurrency::safe, 65536},
{"nppiResize_16s_C1R_Ctx", &i_b759ef1, Concurrency::safe, 65536},
{"nppiResize_16s_C3R_Ctx", &i_d79ae48, Concurrency::safe, 65536},
{"nppiResize_16s_C4R_Ctx", &i_4fd9e02, Concurrency::safe, 65536},
{"nppiResize_16s_P3R_Ctx", &i_e003c78, Concurrency::safe, 65536},
{"nppiResize_16s_P4R_Ctx", &i_71d13d5, Concurrency::safe, 65536},
{"nppiResize_16u_AC4R_Ctx", &i_328ab35, Concurrency::safe, 65536},
{"nppiResize_16u_C1R_Ctx", &i_b759ef1, Concurrency::safe, 65536},
{"nppiResize_16u_C3R_Ctx", &i_d79ae48, Concurrency::safe, 65536},
{"nppiResize_16u_C4R_Ctx", &i_4fd9e02, Concurrency::safe, 65536},
{"nppiResize_16u_P3R_Ctx", &i_e003c78, Concurrency::safe, 65536},
{"nppiResize_16u_P4R_Ctx", &i_71d13d5, Concurrency::safe, 65536},
{"nppiResize_32f_AC4R_Ctx", &i_328ab35, Concurrency::safe, 65536},
{"nppiResize_32f_C1R_Ctx", &i_b759ef1, Concurrency::safe, 65536},
{"nppiResize_32f_C3R_Ctx", &i_d79ae48, Concurrency::safe, 65536},
{"nppiResize_32f_C4R_Ctx", &i_4fd9e02, Concurrency::safe, 65536},
{"nppiResize_32f_P3R_Ctx", &i_e003c78, Concurrency::safe, 65536},
{"nppiResize_32f_P4R_Ctx", &i_71d13d5, Concurrency::safe, 65536},
{"nppiResize_8u_AC4R_Ctx", &i_328ab35, Concurrency::safe, 65536},
{"nppiResize_8u_C1R_Ctx", &i_b759ef1, Concurrency::safe, 65536},
{"nppiResize_8u_C3R_Ctx", &i_d79ae48, Concurrency::safe, 65536},
{"nppiResize_8u_C4R_Ctx", &i_4fd9e02, Concurrency::safe, 65536},
{"nppiResize_8u_P3R_Ctx", &i_e003c78, Concurrency::safe, 65536},
{"nppiResize_8u_P4R_Ctx", &i_71d13d5, Concurrency::safe, 65536},
{"nppiRotate_16u_AC4R_Ctx", &i_5383887, Concurrency::safe, 0},
{"nppiRotate_16u_C1R_Ctx", &i_f635ddb, Concurrency::safe, 0},
{"nppiRotate_16u_C3R_Ctx", &i_3101935, Concurrency::safe, 0},
{"nppiRotate_16u_C4R_Ctx", &i_f388457, Concurrency::safe, 0},
{"nppiRotate_32f_AC4R_Ctx", &i_5383887, Concurrency::safe, 0},
{"nppiRotate_32f_C1R_Ctx", &i_f635ddb, Concurrency::safe, 0},
{"nppiRotate_32f_C3R_Ctx", &i_3101935, Concurrency::safe, 0},
{"nppiRotate_32f_C4R_Ctx", &i_f388457, Concurrency::safe, 0},
{"nppiRotate_8u_AC4R_Ctx", &i_5383887, Concurrency::safe, 0},
{"nppiRotate_8u_C1R_Ctx", &i_f635ddb, Concurrency::safe, 0},
{"nppiRotate_8u_C3R_Ctx", &i_3101935, Concurrency::safe, 0},
{"nppiRotate_8u_C4R_Ctx", &i_f388457, Concurrency::safe, 0},
{"nppiSSIMBatch_8u_C1R_Ctx", &i_cd72989, Concurrency::unproven, 0, {"nppiSSIMBatchGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiSSIMBatch_8u_C3R_Ctx", &i_cd72989, Concurrency::unproven, 0, {"nppiSSIMBatchGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiSSIM_8u_C1R_Ctx", &i_5a2a443, Concurrency::safe, 0, {"nppiSSIMGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiSSIM_8u_C3R_Ctx", &i_994227d, Concurrency::safe, 0, {"nppiSSIMGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiScale_16s8u_AC4R_Ctx", &i_354d2b7, Concurrency::safe, 0},
{"nppiScale_16s8u_C1R_Ctx", &i_eaeab63, Concurrency::safe, 0},
{"nppiScale_16s8u_C3R_Ctx", &i_a883b98, Concurrency::safe, 0},
{"nppiScale_16s8u_C4R_Ctx", &i_223e2f4, Concurrency::safe, 0},
{"nppiScale_16u8u_AC4R_Ctx", &i_354d2b7, Concurrency::safe, 0},
{"nppiScale_16u8u_C1R_Ctx", &i_eaeab63, Concurrency::safe, 0},
{"nppiScale_16u8u_C3R_Ctx", &i_a883b98, Concurrency::safe, 0},
{"nppiScale_16u8u_C4R_Ctx", &i_223e2f4, Concurrency::safe, 0},
{"nppiScale_32f8u_AC4R_Ctx", &i_8a93a1b, Concurrency::safe, 0},
{"nppiScale_32f8u_C1R_Ctx", &i_9c7ebd6, Concurrency::safe, 0},
{"nppiScale_32f8u_C3R_Ctx", &i_731cea4, Concurrency::safe, 0},
{"nppiScale_32f8u_C4R_Ctx", &i_0202fbb, Concurrency::safe, 0},
{"nppiScale_32s8u_AC4R_Ctx", &i_354d2b7, Concurrency::safe, 0},
{"nppiScale_32s8u_C1R_Ctx", &i_eaeab63, Concurrency::safe, 0},
{"nppiScale_32s8u_C3R_Ctx", &i_a883b98, Concurrency::safe, 0},
{"nppiScale_32s8u_C4R_Ctx", &i_223e2f4, Concurrency::safe, 0},
{"nppiScale_8u16s_AC4R_Ctx", &i_2c26f11, Concurrency::safe, 0},
{"nppiScale_8u16s_C1R_Ctx", &i_ae95a1a, Concurrency::safe, 0},
{"nppiScale_8u16s_C3R_Ctx", &i_83278b7, Concurrency::safe, 0},
{"nppiScale_8u16s_C4R_Ctx", &i_6b6c1cf, Concurrency::safe, 0},
{"nppiScale_8u16u_AC4R_Ctx", &i_2c26f11, Concurrency::safe, 0},
{"nppiScale_8u16u_C1R_Ctx", &i_ae95a1a, Concurrency::safe, 0},
{"nppiScale_8u16u_C3R_Ctx", &i_83278b7, Concurrency::safe, 0},
{"nppiScale_8u16u_C4R_Ctx", &i_6b6c1cf, Concurrency::safe, 0},
{"nppiScale_8u32f_AC4R_Ctx", &i_8a93a1b, Concurrency::safe, 0},
{"nppiScale_8u32f_C1R_Ctx", &i_9c7ebd6, Concurrency::safe, 0},
{"nppiScale_8u32f_C3R_Ctx", &i_731cea4, Concurrency::safe, 0},
{"nppiScale_8u32f_C4R_Ctx", &i_0202fbb, Concurrency::safe, 0},
{"nppiScale_8u32s_AC4R_Ctx", &i_2c26f11, Concurrency::safe, 0},
{"nppiScale_8u32s_C1R_Ctx", &i_ae95a1a, Concurrency::safe, 0},
{"nppiScale_8u32s_C3R_Ctx", &i_83278b7, Concurrency::safe, 0},
{"nppiScale_8u32s_C4R_Ctx", &i_6b6c1cf, Concurrency::safe, 0},
{"nppiSegmentWatershed_16u_C1IR_Ctx", &i_0ebfbc9, Concurrency::unsafe, 0},
{"nppiSegmentWatershed_8u_C1IR_Ctx", &i_0ebfbc9, Concurrency::unsafe, 0},
{"nppiSet_16f_C1R_Ctx", &i_12cad86, Concurrency::safe, 0},
{"nppiSet_16f_C2R_Ctx", &i_dd2e7eb, Concurrency::safe, 0},
{"nppiSet_16f_C3R_Ctx", &i_0974a18, Concurrency::safe, 0},
{"nppiSet_16f_C4R_Ctx", &i_310219c, Concurrency::safe, 0},
{"nppiSet_16s_AC4MR_Ctx", &i_287bcba, Concurrency::safe, 0},
{"nppiSet_16s_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_16s_C1MR_Ctx", &i_8266dc4, Concurrency::safe, 0},
{"nppiSet_16s_C1R_Ctx", &i_12cad86, Concurrency::safe, 0},
{"nppiSet_16s_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_16s_C3CR_Ctx", &i_5320a05, Concurrency::safe, 0},
{"nppiSet_16s_C3MR_Ctx", &i_4efe650, Concurrency::safe, 0},
{"nppiSet_16s_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_16s_C4CR_Ctx", &i_df238e2, Concurrency::safe, 0},
{"nppiSet_16s_C4MR_Ctx", &i_30992d8, Concurrency::safe, 0},
{"nppiSet_16s_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_16sc_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_16sc_C1R_Ctx", &i_3da1d28, Concurrency::safe, 0},
{"nppiSet_16sc_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_16sc_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_16sc_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_16u_AC4MR_Ctx", &i_287bcba, Concurrency::safe, 0},
{"nppiSet_16u_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_16u_C1MR_Ctx", &i_8266dc4, Concurrency::safe, 0},
{"nppiSet_16u_C1R_Ctx", &i_12cad86, Concurrency::safe, 0},
{"nppiSet_16u_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_16u_C3CR_Ctx", &i_5320a05, Concurrency::safe, 0},
{"nppiSet_16u_C3MR_Ctx", &i_4efe650, Concurrency::safe, 0},
{"nppiSet_16u_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_16u_C4CR_Ctx", &i_df238e2, Concurrency::safe, 0},
{"nppiSet_16u_C4MR_Ctx", &i_30992d8, Concurrency::safe, 0},
{"nppiSet_16u_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_32f_AC4MR_Ctx", &i_287bcba, Concurrency::safe, 0},
{"nppiSet_32f_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_32f_C1MR_Ctx", &i_8266dc4, Concurrency::safe, 0},
{"nppiSet_32f_C1R_Ctx", &i_12cad86, Concurrency::safe, 0},
{"nppiSet_32f_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_32f_C3CR_Ctx", &i_5320a05, Concurrency::safe, 0},
{"nppiSet_32f_C3MR_Ctx", &i_4efe650, Concurrency::safe, 0},
{"nppiSet_32f_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_32f_C4CR_Ctx", &i_df238e2, Concurrency::safe, 0},
{"nppiSet_32f_C4MR_Ctx", &i_30992d8, Concurrency::safe, 0},
{"nppiSet_32f_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_32fc_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_32fc_C1R_Ctx", &i_3da1d28, Concurrency::safe, 0},
{"nppiSet_32fc_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_32fc_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_32fc_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_32s_AC4MR_Ctx", &i_287bcba, Concurrency::safe, 0},
{"nppiSet_32s_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_32s_C1MR_Ctx", &i_8266dc4, Concurrency::safe, 0},
{"nppiSet_32s_C1R_Ctx", &i_12cad86, Concurrency::safe, 0},
{"nppiSet_32s_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_32s_C3CR_Ctx", &i_5320a05, Concurrency::safe, 0},
{"nppiSet_32s_C3MR_Ctx", &i_4efe650, Concurrency::safe, 0},
{"nppiSet_32s_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_32s_C4CR_Ctx", &i_df238e2, Concurrency::safe, 0},
{"nppiSet_32s_C4MR_Ctx", &i_30992d8, Concurrency::safe, 0},
{"nppiSet_32s_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_32sc_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_32sc_C1R_Ctx", &i_3da1d28, Concurrency::safe, 0},
{"nppiSet_32sc_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_32sc_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_32sc_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_32u_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_32u_C1R_Ctx", &i_12cad86, Concurrency::safe, 0},
{"nppiSet_32u_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_32u_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_32u_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_8s_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_8s_C1R_Ctx", &i_12cad86, Concurrency::safe, 0},
{"nppiSet_8s_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_8s_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_8s_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSet_8u_AC4MR_Ctx", &i_287bcba, Concurrency::safe, 0},
{"nppiSet_8u_AC4R_Ctx", &i_5890616, Concurrency::safe, 0},
{"nppiSet_8u_C1MR_Ctx", &i_8266dc4, Concurrency::safe, 0},
{"nppiSet_8u_C1R_Ctx", &i_12cad86, Concurrency::safe, 0},
{"nppiSet_8u_C2R_Ctx", &i_8f0c39f, Concurrency::safe, 0},
{"nppiSet_8u_C3CR_Ctx", &i_5320a05, Concurrency::safe, 0},
{"nppiSet_8u_C3MR_Ctx", &i_4efe650, Concurrency::safe, 0},
{"nppiSet_8u_C3R_Ctx", &i_7fbd4c5, Concurrency::safe, 0},
{"nppiSet_8u_C4CR_Ctx", &i_df238e2, Concurrency::safe, 0},
{"nppiSet_8u_C4MR_Ctx", &i_30992d8, Concurrency::safe, 0},
{"nppiSet_8u_C4R_Ctx", &i_e48d8b1, Concurrency::safe, 0},
{"nppiSignedDistanceTransformAbsPBA_32f64f_C1R_Ctx", &i_fbb0290, Concurrency::unsafe, 0},
{"nppiSignedDistanceTransformAbsPBA_32f_C1R_Ctx", &i_aaf07a4, Concurrency::unsafe, 0},
{"nppiSignedDistanceTransformAbsPBA_64f_C1R_Ctx", &i_fbb0290, Concurrency::unsafe, 0},
{"nppiSignedDistanceTransformPBA_32f64f_C1R_Ctx", &i_742c90f, Concurrency::unsafe, 0},
{"nppiSignedDistanceTransformPBA_32f_C1R_Ctx", &i_fa23bc0, Concurrency::unsafe, 0},
{"nppiSignedDistanceTransformPBA_64f_C1R_Ctx", &i_742c90f, Concurrency::unsafe, 0},
{"nppiSqrDistanceFull_Norm_16u32f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_16u32f_C1R_Ctx", &i_6b517a8, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_16u32f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_16u32f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_32f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_32f_C1R_Ctx", &i_6b517a8, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_32f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_32f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8s32f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8s32f_C1R_Ctx", &i_e72902a, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8s32f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8s32f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8u32f_AC4R_Ctx", &i_47b1cba, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8u32f_C1R_Ctx", &i_6b517a8, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8u32f_C3R_Ctx", &i_10dbfdc, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8u32f_C4R_Ctx", &i_dd61f04, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8u_AC4RSfs_Ctx", &i_2c5c748, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8u_C1RSfs_Ctx", &i_6640e0b, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8u_C3RSfs_Ctx", &i_e2a77a0, Concurrency::safe, 0},
{"nppiSqrDistanceFull_Norm_8u_C4RSfs_Ctx", &i_d715926, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_16u32f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_16u32f_C1R_Ctx", &i_22adc61, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_16u32f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_16u32f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_32f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_32f_C1R_Ctx", &i_22adc61, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_32f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_32f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8s32f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8s32f_C1R_Ctx", &i_8f93f03, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8s32f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8s32f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8u32f_AC4R_Ctx", &i_f51ef61, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8u32f_C1R_Ctx", &i_22adc61, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8u32f_C3R_Ctx", &i_592f3c9, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8u32f_C4R_Ctx", &i_5be9008, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8u_AC4RSfs_Ctx", &i_d0ddc4a, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8u_C1RSfs_Ctx", &i_cfc8e1a, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8u_C3RSfs_Ctx", &i_bfae287, Concurrency::safe, 0},
{"nppiSqrDistanceSame_Norm_8u_C4RSfs_Ctx", &i_91bbf21, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_16u32f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_16u32f_C1R_Ctx", &i_a9a7f34, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_16u32f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_16u32f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_32f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_32f_C1R_Ctx", &i_a9a7f34, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_32f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_32f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8s32f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8s32f_C1R_Ctx", &i_66cd529, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8s32f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8s32f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8u32f_AC4R_Ctx", &i_ddfd1ac, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8u32f_C1R_Ctx", &i_a9a7f34, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8u32f_C3R_Ctx", &i_d8bbaea, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8u32f_C4R_Ctx", &i_74b05fc, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8u_AC4RSfs_Ctx", &i_fe4ceff, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8u_C1RSfs_Ctx", &i_c7c8811, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8u_C3RSfs_Ctx", &i_4ed22c6, Concurrency::safe, 0},
{"nppiSqrDistanceValid_Norm_8u_C4RSfs_Ctx", &i_fc11d09, Concurrency::safe, 0},
{"nppiSqrIntegral_8u32f64f_C1R_Ctx", &i_df0c674, Concurrency::safe, 0},
{"nppiSqrIntegral_8u32s64f_C1R_Ctx", &i_df0c674, Concurrency::safe, 0},
{"nppiSqrIntegral_8u32s_C1R_Ctx", &i_df0c674, Concurrency::safe, 0},
{"nppiSqr_16f_C1IR_Ctx", &i_fe1a734, Concurrency::safe, 0},
{"nppiSqr_16f_C1R_Ctx", &i_c3941ba, Concurrency::safe, 0},
{"nppiSqr_16f_C3IR_Ctx", &i_ead23be, Concurrency::safe, 0},
{"nppiSqr_16f_C3R_Ctx", &i_295d2b0, Concurrency::safe, 0},
{"nppiSqr_16f_C4IR_Ctx", &i_6c9e417, Concurrency::safe, 0},
{"nppiSqr_16f_C4R_Ctx", &i_de6df5d, Concurrency::safe, 0},
{"nppiSqr_16s_AC4IRSfs_Ctx", &i_8f39040, Concurrency::safe, 0},
{"nppiSqr_16s_AC4RSfs_Ctx", &i_05eabae, Concurrency::safe, 0},
{"nppiSqr_16s_C1IRSfs_Ctx", &i_86f2f3d, Concurrency::safe, 0},
{"nppiSqr_16s_C1RSfs_Ctx", &i_5a5243e, Concurrency::safe, 0},
{"nppiSqr_16s_C3IRSfs_Ctx", &i_cb1ee44, Concurrency::safe, 0},
{"nppiSqr_16s_C3RSfs_Ctx", &i_0b46d88, Concurrency::safe, 0},
{"nppiSqr_16s_C4IRSfs_Ctx", &i_8f39040, Concurrency::safe, 0},
{"nppiSqr_16s_C4RSfs_Ctx", &i_58fa587, Concurrency::safe, 0},
{"nppiSqr_16u_AC4IRSfs_Ctx", &i_8f39040, Concurrency::safe, 0},
{"nppiSqr_16u_AC4RSfs_Ctx", &i_05eabae, Concurrency::safe, 0},
{"nppiSqr_16u_C1IRSfs_Ctx", &i_86f2f3d, Concurrency::safe, 0},
{"nppiSqr_16u_C1RSfs_Ctx", &i_5a5243e, Concurrency::safe, 0},
{"nppiSqr_16u_C3IRSfs_Ctx", &i_cb1ee44, Concurrency::safe, 0},
{"nppiSqr_16u_C3RSfs_Ctx", &i_0b46d88, Concurrency::safe, 0},
{"nppiSqr_16u_C4IRSfs_Ctx", &i_8f39040, Concurrency::safe, 0},
{"nppiSqr_16u_C4RSfs_Ctx", &i_58fa587, Concurrency::safe, 0},
{"nppiSqr_32f_AC4IR_Ctx", &i_6c9e417, Concurrency::safe, 0},
{"nppiSqr_32f_AC4R_Ctx", &i_e0d781f, Concurrency::safe, 0},
{"nppiSqr_32f_C1IR_Ctx", &i_fe1a734, Concurrency::safe, 0},
{"nppiSqr_32f_C1R_Ctx", &i_c3941ba, Concurrency::safe, 0},
{"nppiSqr_32f_C3IR_Ctx", &i_ead23be, Concurrency::safe, 0},
{"nppiSqr_32f_C3R_Ctx", &i_295d2b0, Concurrency::safe, 0},
{"nppiSqr_32f_C4IR_Ctx", &i_6c9e417, Concurrency::safe, 0},
{"nppiSqr_32f_C4R_Ctx", &i_de6df5d, Concurrency::safe, 0},
{"nppiSqr_8u_AC4IRSfs_Ctx", &i_8f39040, Concurrency::safe, 0},
{"nppiSqr_8u_AC4RSfs_Ctx", &i_05eabae, Concurrency::safe, 0},
{"nppiSqr_8u_C1IRSfs_Ctx", &i_86f2f3d, Concurrency::safe, 0},
{"nppiSqr_8u_C1RSfs_Ctx", &i_5a5243e, Concurrency::safe, 0},
{"nppiSqr_8u_C3IRSfs_Ctx", &i_cb1ee44, Concurrency::safe, 0},
{"nppiSqr_8u_C3RSfs_Ctx", &i_0b46d88, Concurrency::safe, 0},
{"nppiSqr_8u_C4IRSfs_Ctx", &i_8f39040, Concurrency::safe, 0},
{"nppiSqr_8u_C4RSfs_Ctx", &i_58fa587, Concurrency::safe, 0},
{"nppiSqrt_16f_C1IR_Ctx", &i_f1506b8, Concurrency::safe, 0},
{"nppiSqrt_16f_C1R_Ctx", &i_673c49c, Concurrency::safe, 0},
{"nppiSqrt_16f_C3IR_Ctx", &i_e37a9d6, Concurrency::safe, 0},
{"nppiSqrt_16f_C3R_Ctx", &i_bf90696, Concurrency::safe, 0},
{"nppiSqrt_16f_C4IR_Ctx", &i_c21dfc2, Concurrency::safe, 0},
{"nppiSqrt_16f_C4R_Ctx", &i_e9c88bb, Concurrency::safe, 0},
{"nppiSqrt_16s_AC4IRSfs_Ctx", &i_394983b, Concurrency::safe, 0},
{"nppiSqrt_16s_AC4RSfs_Ctx", &i_3cbc12d, Concurrency::safe, 0},
{"nppiSqrt_16s_C1IRSfs_Ctx", &i_8e9af71, Concurrency::safe, 0},
{"nppiSqrt_16s_C1RSfs_Ctx", &i_f2ed9dc, Concurrency::safe, 0},
{"nppiSqrt_16s_C3IRSfs_Ctx", &i_1c120ce, Concurrency::safe, 0},
{"nppiSqrt_16s_C3RSfs_Ctx", &i_65c9277, Concurrency::safe, 0},
{"nppiSqrt_16u_AC4IRSfs_Ctx", &i_394983b, Concurrency::safe, 0},
{"nppiSqrt_16u_AC4RSfs_Ctx", &i_3cbc12d, Concurrency::safe, 0},
{"nppiSqrt_16u_C1IRSfs_Ctx", &i_8e9af71, Concurrency::safe, 0},
{"nppiSqrt_16u_C1RSfs_Ctx", &i_f2ed9dc, Concurrency::safe, 0},
{"nppiSqrt_16u_C3IRSfs_Ctx", &i_1c120ce, Concurrency::safe, 0},
{"nppiSqrt_16u_C3RSfs_Ctx", &i_65c9277, Concurrency::safe, 0},
{"nppiSqrt_32f_AC4IR_Ctx", &i_c21dfc2, Concurrency::safe, 0},
{"nppiSqrt_32f_AC4R_Ctx", &i_ebfebe8, Concurrency::safe, 0},
{"nppiSqrt_32f_C1IR_Ctx", &i_f1506b8, Concurrency::safe, 0},
{"nppiSqrt_32f_C1R_Ctx", &i_673c49c, Concurrency::safe, 0},
{"nppiSqrt_32f_C3IR_Ctx", &i_e37a9d6, Concurrency::safe, 0},
{"nppiSqrt_32f_C3R_Ctx", &i_bf90696, Concurrency::safe, 0},
{"nppiSqrt_32f_C4IR_Ctx", &i_c21dfc2, Concurrency::safe, 0},
{"nppiSqrt_32f_C4R_Ctx", &i_e9c88bb, Concurrency::safe, 0},
{"nppiSqrt_8u_AC4IRSfs_Ctx", &i_394983b, Concurrency::safe, 0},
{"nppiSqrt_8u_AC4RSfs_Ctx", &i_3cbc12d, Concurrency::safe, 0},
{"nppiSqrt_8u_C1IRSfs_Ctx", &i_8e9af71, Concurrency::safe, 0},
{"nppiSqrt_8u_C1RSfs_Ctx", &i_f2ed9dc, Concurrency::safe, 0},
{"nppiSqrt_8u_C3IRSfs_Ctx", &i_1c120ce, Concurrency::safe, 0},
{"nppiSqrt_8u_C3RSfs_Ctx", &i_65c9277, Concurrency::safe, 0},
{"nppiSubC_16f_C1IR_Ctx", &i_f655320, Concurrency::safe, 0},
{"nppiSubC_16f_C1R_Ctx", &i_2bd870c, Concurrency::safe, 0},
{"nppiSubC_16f_C3IR_Ctx", &i_85be602, Concurrency::safe, 0},
{"nppiSubC_16f_C3R_Ctx", &i_643c466, Concurrency::safe, 0},
{"nppiSubC_16f_C4IR_Ctx", &i_8e09b89, Concurrency::safe, 0},
{"nppiSubC_16f_C4R_Ctx", &i_03299d3, Concurrency::safe, 0},
{"nppiSubC_16s_AC4IRSfs_Ctx", &i_56574d7, Concurrency::safe, 0},
{"nppiSubC_16s_AC4RSfs_Ctx", &i_6892a0b, Concurrency::safe, 0},
{"nppiSubC_16s_C1IRSfs_Ctx", &i_3aa8cbe, Concurrency::safe, 0},
{"nppiSubC_16s_C1RSfs_Ctx", &i_2481877, Concurrency::safe, 0},
{"nppiSubC_16s_C3IRSfs_Ctx", &i_de39ca5, Concurrency::safe, 0},
{"nppiSubC_16s_C3RSfs_Ctx", &i_316e6af, Concurrency::safe, 0},
{"nppiSubC_16s_C4IRSfs_Ctx", &i_57403e8, Concurrency::safe, 0},
{"nppiSubC_16s_C4RSfs_Ctx", &i_db66305, Concurrency::safe, 0},
{"nppiSubC_16sc_AC4IRSfs_Ctx", &i_56574d7, Concurrency::safe, 0},
{"nppiSubC_16sc_AC4RSfs_Ctx", &i_6892a0b, Concurrency::safe, 0},
{"nppiSubC_16sc_C1IRSfs_Ctx", &i_3aa8cbe, Concurrency::safe, 0},
{"nppiSubC_16sc_C1RSfs_Ctx", &i_2481877, Concurrency::safe, 0},
{"nppiSubC_16sc_C3IRSfs_Ctx", &i_de39ca5, Concurrency::safe, 0},
{"nppiSubC_16sc_C3RSfs_Ctx", &i_316e6af, Concurrency::safe, 0},
{"nppiSubC_16u_AC4IRSfs_Ctx", &i_56574d7, Concurrency::safe, 0},
{"nppiSubC_16u_AC4RSfs_Ctx", &i_6892a0b, Concurrency::safe, 0},
{"nppiSubC_16u_C1IRSfs_Ctx", &i_3aa8cbe, Concurrency::safe, 0},
{"nppiSubC_16u_C1RSfs_Ctx", &i_2481877, Concurrency::safe, 0},
{"nppiSubC_16u_C3IRSfs_Ctx", &i_de39ca5, Concurrency::safe, 0},
{"nppiSubC_16u_C3RSfs_Ctx", &i_316e6af, Concurrency::safe, 0},
{"nppiSubC_16u_C4IRSfs_Ctx", &i_57403e8, Concurrency::safe, 0},
{"nppiSubC_16u_C4RSfs_Ctx", &i_db66305, Concurrency::safe, 0},
{"nppiSubC_32f_AC4IR_Ctx", &i_ed9d606, Concurrency::safe, 0},
{"nppiSubC_32f_AC4R_Ctx", &i_6822aaf, Concurrency::safe, 0},
{"nppiSubC_32f_C1IR_Ctx", &i_f655320, Concurrency::safe, 0},
{"nppiSubC_32f_C1R_Ctx", &i_2bd870c, Concurrency::safe, 0},
{"nppiSubC_32f_C3IR_Ctx", &i_85be602, Concurrency::safe, 0},
{"nppiSubC_32f_C3R_Ctx", &i_643c466, Concurrency::safe, 0},
{"nppiSubC_32f_C4IR_Ctx", &i_8e09b89, Concurrency::safe, 0},
{"nppiSubC_32f_C4R_Ctx", &i_03299d3, Concurrency::safe, 0},
{"nppiSubC_32fc_AC4IR_Ctx", &i_ed9d606, Concurrency::safe, 0},
{"nppiSubC_32fc_AC4R_Ctx", &i_6822aaf, Concurrency::safe, 0},
{"nppiSubC_32fc_C1IR_Ctx", &i_f655320, Concurrency::safe, 0},
{"nppiSubC_32fc_C1R_Ctx", &i_2bd870c, Concurrency::safe, 0},
{"nppiSubC_32fc_C3IR_Ctx", &i_85be602, Concurrency::safe, 0},
{"nppiSubC_32fc_C3R_Ctx", &i_643c466, Concurrency::safe, 0},
{"nppiSubC_32fc_C4IR_Ctx", &i_8e09b89, Concurrency::safe, 0},
{"nppiSubC_32fc_C4R_Ctx", &i_03299d3, Concurrency::safe, 0},
{"nppiSubC_32s_C1IRSfs_Ctx", &i_3aa8cbe, Concurrency::safe, 0},
{"nppiSubC_32s_C1RSfs_Ctx", &i_2481877, Concurrency::safe, 0},
{"nppiSubC_32s_C3IRSfs_Ctx", &i_de39ca5, Concurrency::safe, 0},
{"nppiSubC_32s_C3RSfs_Ctx", &i_316e6af, Concurrency::safe, 0},
{"nppiSubC_32sc_AC4IRSfs_Ctx", &i_56574d7, Concurrency::safe, 0},
{"nppiSubC_32sc_AC4RSfs_Ctx", &i_6892a0b, Concurrency::safe, 0},
{"nppiSubC_32sc_C1IRSfs_Ctx", &i_3aa8cbe, Concurrency::safe, 0},
{"nppiSubC_32sc_C1RSfs_Ctx", &i_2481877, Concurrency::safe, 0},
{"nppiSubC_32sc_C3IRSfs_Ctx", &i_de39ca5, Concurrency::safe, 0},
{"nppiSubC_32sc_C3RSfs_Ctx", &i_316e6af, Concurrency::safe, 0},
{"nppiSubC_8u_AC4IRSfs_Ctx", &i_56574d7, Concurrency::safe, 0},
{"nppiSubC_8u_AC4RSfs_Ctx", &i_6892a0b, Concurrency::safe, 0},
{"nppiSubC_8u_C1IRSfs_Ctx", &i_3aa8cbe, Concurrency::safe, 0},
{"nppiSubC_8u_C1RSfs_Ctx", &i_2481877, Concurrency::safe, 0},
{"nppiSubC_8u_C3IRSfs_Ctx", &i_de39ca5, Concurrency::safe, 0},
{"nppiSubC_8u_C3RSfs_Ctx", &i_316e6af, Concurrency::safe, 0},
{"nppiSubC_8u_C4IRSfs_Ctx", &i_57403e8, Concurrency::safe, 0},
{"nppiSubC_8u_C4RSfs_Ctx", &i_db66305, Concurrency::safe, 0},
{"nppiSubDeviceC_16f_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16f_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16f_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16f_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16f_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16f_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16s_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16s_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16s_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16s_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16s_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16s_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16s_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16s_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16u_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16u_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16u_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16u_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16u_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16u_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16u_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiSubDeviceC_16u_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32f_AC4IR_Ctx", &i_fe2ec94, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32f_AC4R_Ctx", &i_9665c53, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32f_C1IR_Ctx", &i_f6f48fc, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32f_C1R_Ctx", &i_42fe36c, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32f_C3IR_Ctx", &i_ef0b4e2, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32f_C3R_Ctx", &i_091a16c, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32f_C4IR_Ctx", &i_db894e9, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32f_C4R_Ctx", &i_3920705, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32s_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32s_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32s_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiSubDeviceC_32s_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiSubDeviceC_8u_AC4IRSfs_Ctx", &i_3cd4ed2, Concurrency::unsafe, 0},
{"nppiSubDeviceC_8u_AC4RSfs_Ctx", &i_2f34010, Concurrency::unsafe, 0},
{"nppiSubDeviceC_8u_C1IRSfs_Ctx", &i_36761cf, Concurrency::unsafe, 0},
{"nppiSubDeviceC_8u_C1RSfs_Ctx", &i_2edb5df, Concurrency::unsafe, 0},
{"nppiSubDeviceC_8u_C3IRSfs_Ctx", &i_6552d23, Concurrency::unsafe, 0},
{"nppiSubDeviceC_8u_C3RSfs_Ctx", &i_2d1b632, Concurrency::unsafe, 0},
{"nppiSubDeviceC_8u_C4IRSfs_Ctx", &i_4048dc7, Concurrency::unsafe, 0},
{"nppiSubDeviceC_8u_C4RSfs_Ctx", &i_4f4632c, Concurrency::unsafe, 0},
{"nppiSub_16f_C1IR_Ctx", &i_ade462f, Concurrency::safe, 0},
{"nppiSub_16f_C1R_Ctx", &i_53977cb, Concurrency::safe, 0},
{"nppiSub_16f_C3IR_Ctx", &i_63e43e6, Concurrency::safe, 0},
{"nppiSub_16f_C3R_Ctx", &i_d37e403, Concurrency::safe, 0},
{"nppiSub_16f_C4IR_Ctx", &i_8d1761a, Concurrency::safe, 0},
{"nppiSub_16f_C4R_Ctx", &i_f2787f1, Concurrency::safe, 0},
{"nppiSub_16s_AC4IRSfs_Ctx", &i_84f0c4f, Concurrency::safe, 0},
{"nppiSub_16s_AC4RSfs_Ctx", &i_72589f1, Concurrency::safe, 0},
{"nppiSub_16s_C1IRSfs_Ctx", &i_a650a65, Concurrency::safe, 0},
{"nppiSub_16s_C1RSfs_Ctx", &i_bce60f5, Concurrency::safe, 0},
{"nppiSub_16s_C3IRSfs_Ctx", &i_b0574ee, Concurrency::safe, 0},
{"nppiSub_16s_C3RSfs_Ctx", &i_ea34aba, Concurrency::safe, 0},
{"nppiSub_16s_C4IRSfs_Ctx", &i_84f0c4f, Concurrency::safe, 0},
{"nppiSub_16s_C4RSfs_Ctx", &i_a1e5277, Concurrency::safe, 0},
{"nppiSub_16sc_AC4IRSfs_Ctx", &i_84f0c4f, Concurrency::safe, 0},
{"nppiSub_16sc_AC4RSfs_Ctx", &i_72589f1, Concurrency::safe, 0},
{"nppiSub_16sc_C1IRSfs_Ctx", &i_a650a65, Concurrency::safe, 0},
{"nppiSub_16sc_C1RSfs_Ctx", &i_bce60f5, Concurrency::safe, 0},
{"nppiSub_16sc_C3IRSfs_Ctx", &i_b0574ee, Concurrency::safe, 0},
{"nppiSub_16sc_C3RSfs_Ctx", &i_ea34aba, Concurrency::safe, 0},
{"nppiSub_16u_AC4IRSfs_Ctx", &i_84f0c4f, Concurrency::safe, 0},
{"nppiSub_16u_AC4RSfs_Ctx", &i_72589f1, Concurrency::safe, 0},
{"nppiSub_16u_C1IRSfs_Ctx", &i_a650a65, Concurrency::safe, 0},
{"nppiSub_16u_C1RSfs_Ctx", &i_bce60f5, Concurrency::safe, 0},
{"nppiSub_16u_C3IRSfs_Ctx", &i_b0574ee, Concurrency::safe, 0},
{"nppiSub_16u_C3RSfs_Ctx", &i_ea34aba, Concurrency::safe, 0},
{"nppiSub_16u_C4IRSfs_Ctx", &i_84f0c4f, Concurrency::safe, 0},
{"nppiSub_16u_C4RSfs_Ctx", &i_a1e5277, Concurrency::safe, 0},
{"nppiSub_32f_AC4IR_Ctx", &i_8d1761a, Concurrency::safe, 0},
{"nppiSub_32f_AC4R_Ctx", &i_3e4fd07, Concurrency::safe, 0},
{"nppiSub_32f_C1IR_Ctx", &i_ade462f, Concurrency::safe, 0},
{"nppiSub_32f_C1R_Ctx", &i_53977cb, Concurrency::safe, 0},
{"nppiSub_32f_C3IR_Ctx", &i_63e43e6, Concurrency::safe, 0},
{"nppiSub_32f_C3R_Ctx", &i_d37e403, Concurrency::safe, 0},
{"nppiSub_32f_C4IR_Ctx", &i_8d1761a, Concurrency::safe, 0},
{"nppiSub_32f_C4R_Ctx", &i_f2787f1, Concurrency::safe, 0},
{"nppiSub_32fc_AC4IR_Ctx", &i_8d1761a, Concurrency::safe, 0},
{"nppiSub_32fc_AC4R_Ctx", &i_3e4fd07, Concurrency::safe, 0},
{"nppiSub_32fc_C1IR_Ctx", &i_ade462f, Concurrency::safe, 0},
{"nppiSub_32fc_C1R_Ctx", &i_53977cb, Concurrency::safe, 0},
{"nppiSub_32fc_C3IR_Ctx", &i_63e43e6, Concurrency::safe, 0},
{"nppiSub_32fc_C3R_Ctx", &i_d37e403, Concurrency::safe, 0},
{"nppiSub_32fc_C4IR_Ctx", &i_8d1761a, Concurrency::safe, 0},
{"nppiSub_32fc_C4R_Ctx", &i_f2787f1, Concurrency::safe, 0},
{"nppiSub_32s_C1IRSfs_Ctx", &i_a650a65, Concurrency::safe, 0},
{"nppiSub_32s_C1RSfs_Ctx", &i_bce60f5, Concurrency::safe, 0},
{"nppiSub_32s_C1R_Ctx", &i_53977cb, Concurrency::safe, 0},
{"nppiSub_32s_C3IRSfs_Ctx", &i_b0574ee, Concurrency::safe, 0},
{"nppiSub_32s_C3RSfs_Ctx", &i_ea34aba, Concurrency::safe, 0},
{"nppiSub_32s_C4IRSfs_Ctx", &i_4aa0d95, Concurrency::unproven, 0},
{"nppiSub_32s_C4RSfs_Ctx", &i_17ef6b1, Concurrency::unproven, 0},
{"nppiSub_32sc_AC4IRSfs_Ctx", &i_84f0c4f, Concurrency::safe, 0},
{"nppiSub_32sc_AC4RSfs_Ctx", &i_72589f1, Concurrency::safe, 0},
{"nppiSub_32sc_C1IRSfs_Ctx", &i_a650a65, Concurrency::safe, 0},
{"nppiSub_32sc_C1RSfs_Ctx", &i_bce60f5, Concurrency::safe, 0},
{"nppiSub_32sc_C3IRSfs_Ctx", &i_b0574ee, Concurrency::safe, 0},
{"nppiSub_32sc_C3RSfs_Ctx", &i_ea34aba, Concurrency::safe, 0},
{"nppiSub_8u_AC4IRSfs_Ctx", &i_84f0c4f, Concurrency::safe, 0},
{"nppiSub_8u_AC4RSfs_Ctx", &i_72589f1, Concurrency::safe, 0},
{"nppiSub_8u_C1IRSfs_Ctx", &i_a650a65, Concurrency::safe, 0},
{"nppiSub_8u_C1RSfs_Ctx", &i_bce60f5, Concurrency::safe, 0},
{"nppiSub_8u_C3IRSfs_Ctx", &i_b0574ee, Concurrency::safe, 0},
{"nppiSub_8u_C3RSfs_Ctx", &i_ea34aba, Concurrency::safe, 0},
{"nppiSub_8u_C4IRSfs_Ctx", &i_84f0c4f, Concurrency::safe, 0},
{"nppiSub_8u_C4RSfs_Ctx", &i_a1e5277, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_16s32f_C1R_Ctx", &i_9e58f69, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_16s32f_C3R_Ctx", &i_5cd761f, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_16s32f_C4R_Ctx", &i_0dfacfb, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_16u32f_C1R_Ctx", &i_9e58f69, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_16u32f_C3R_Ctx", &i_5cd761f, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_16u32f_C4R_Ctx", &i_0dfacfb, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_8u32f_C1R_Ctx", &i_9e58f69, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_8u32f_C3R_Ctx", &i_5cd761f, Concurrency::safe, 0},
{"nppiSumWindowColumnBorder_8u32f_C4R_Ctx", &i_0dfacfb, Concurrency::safe, 0},
{"nppiSumWindowColumn_16s32f_C1R_Ctx", &i_f5231de, Concurrency::safe, 0},
{"nppiSumWindowColumn_16s32f_C3R_Ctx", &i_6169395, Concurrency::safe, 0},
{"nppiSumWindowColumn_16s32f_C4R_Ctx", &i_1b25486, Concurrency::safe, 0},
{"nppiSumWindowColumn_16u32f_C1R_Ctx", &i_f5231de, Concurrency::safe, 0},
{"nppiSumWindowColumn_16u32f_C3R_Ctx", &i_6169395, Concurrency::safe, 0},
{"nppiSumWindowColumn_16u32f_C4R_Ctx", &i_1b25486, Concurrency::safe, 0},
{"nppiSumWindowColumn_8u32f_C1R_Ctx", &i_f5231de, Concurrency::safe, 0},
{"nppiSumWindowColumn_8u32f_C3R_Ctx", &i_6169395, Concurrency::safe, 0},
{"nppiSumWindowColumn_8u32f_C4R_Ctx", &i_1b25486, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_16s32f_C1R_Ctx", &i_9e58f69, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_16s32f_C3R_Ctx", &i_5cd761f, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_16s32f_C4R_Ctx", &i_0dfacfb, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_16u32f_C1R_Ctx", &i_9e58f69, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_16u32f_C3R_Ctx", &i_5cd761f, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_16u32f_C4R_Ctx", &i_0dfacfb, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_8u32f_C1R_Ctx", &i_9e58f69, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_8u32f_C3R_Ctx", &i_5cd761f, Concurrency::safe, 0},
{"nppiSumWindowRowBorder_8u32f_C4R_Ctx", &i_0dfacfb, Concurrency::safe, 0},
{"nppiSumWindowRow_16s32f_C1R_Ctx", &i_49bb432, Concurrency::safe, 0},
{"nppiSumWindowRow_16s32f_C3R_Ctx", &i_2110dad, Concurrency::safe, 0},
{"nppiSumWindowRow_16s32f_C4R_Ctx", &i_30e3ed5, Concurrency::safe, 0},
{"nppiSumWindowRow_16u32f_C1R_Ctx", &i_49bb432, Concurrency::safe, 0},
{"nppiSumWindowRow_16u32f_C3R_Ctx", &i_2110dad, Concurrency::safe, 0},
{"nppiSumWindowRow_16u32f_C4R_Ctx", &i_30e3ed5, Concurrency::safe, 0},
{"nppiSumWindowRow_8u32f_C1R_Ctx", &i_49bb432, Concurrency::safe, 0},
{"nppiSumWindowRow_8u32f_C3R_Ctx", &i_2110dad, Concurrency::safe, 0},
{"nppiSumWindowRow_8u32f_C4R_Ctx", &i_30e3ed5, Concurrency::safe, 0},
{"nppiSum_16s_AC4R_Ctx", &i_7526e70, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_16s_AC4R_Ctx"}},
{"nppiSum_16s_C1R_Ctx", &i_1b5bd34, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_16s_C1R_Ctx"}},
{"nppiSum_16s_C3R_Ctx", &i_4bda69c, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_16s_C3R_Ctx"}},
{"nppiSum_16s_C4R_Ctx", &i_204b573, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_16s_C4R_Ctx"}},
{"nppiSum_16u_AC4R_Ctx", &i_7526e70, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_16u_AC4R_Ctx"}},
{"nppiSum_16u_C1R_Ctx", &i_1b5bd34, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_16u_C1R_Ctx"}},
{"nppiSum_16u_C3R_Ctx", &i_4bda69c, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_16u_C3R_Ctx"}},
{"nppiSum_16u_C4R_Ctx", &i_204b573, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_16u_C4R_Ctx"}},
{"nppiSum_32f_AC4R_Ctx", &i_7526e70, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_32f_AC4R_Ctx"}},
{"nppiSum_32f_C1R_Ctx", &i_1b5bd34, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_32f_C1R_Ctx"}},
{"nppiSum_32f_C3R_Ctx", &i_4bda69c, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_32f_C3R_Ctx"}},
{"nppiSum_32f_C4R_Ctx", &i_204b573, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_32f_C4R_Ctx"}},
{"nppiSum_8u64s_C1R_Ctx", &i_1b5bd34, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_8u64s_C1R_Ctx"}},
{"nppiSum_8u64s_C4R_Ctx", &i_204b573, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_8u64s_C4R_Ctx"}},
{"nppiSum_8u_AC4R_Ctx", &i_7526e70, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_8u_AC4R_Ctx"}},
{"nppiSum_8u_C1R_Ctx", &i_1b5bd34, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiSum_8u_C3R_Ctx", &i_4bda69c, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiSum_8u_C4R_Ctx", &i_204b573, Concurrency::safe, 0, {"nppiSumGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiSwapChannels_16s_AC4R_Ctx", &i_6e48993, Concurrency::safe, 0},
{"nppiSwapChannels_16s_C3C4R_Ctx", &i_e0b2ea6, Concurrency::safe, 0},
{"nppiSwapChannels_16s_C3IR_Ctx", &i_85b3891, Concurrency::safe, 0},
{"nppiSwapChannels_16s_C3R_Ctx", &i_3a3d79f, Concurrency::safe, 0},
{"nppiSwapChannels_16s_C4C3R_Ctx", &i_def450a, Concurrency::safe, 0},
{"nppiSwapChannels_16s_C4IR_Ctx", &i_9fe7c72, Concurrency::safe, 0},
{"nppiSwapChannels_16s_C4R_Ctx", &i_d4248dc, Concurrency::safe, 0},
{"nppiSwapChannels_16u_AC4R_Ctx", &i_6e48993, Concurrency::safe, 0},
{"nppiSwapChannels_16u_C3C4R_Ctx", &i_e0b2ea6, Concurrency::safe, 0},
{"nppiSwapChannels_16u_C3IR_Ctx", &i_85b3891, Concurrency::safe, 0},
{"nppiSwapChannels_16u_C3R_Ctx", &i_3a3d79f, Concurrency::safe, 0},
{"nppiSwapChannels_16u_C4C3R_Ctx", &i_def450a, Concurrency::safe, 0},
{"nppiSwapChannels_16u_C4IR_Ctx", &i_9fe7c72, Concurrency::safe, 0},
{"nppiSwapChannels_16u_C4R_Ctx", &i_d4248dc, Concurrency::safe, 0},
{"nppiSwapChannels_32f_AC4R_Ctx", &i_6e48993, Concurrency::safe, 0},
{"nppiSwapChannels_32f_C3C4R_Ctx", &i_e0b2ea6, Concurrency::safe, 0},
{"nppiSwapChannels_32f_C3IR_Ctx", &i_85b3891, Concurrency::safe, 0},
{"nppiSwapChannels_32f_C3R_Ctx", &i_3a3d79f, Concurrency::safe, 0},
{"nppiSwapChannels_32f_C4C3R_Ctx", &i_def450a, Concurrency::safe, 0},
{"nppiSwapChannels_32f_C4IR_Ctx", &i_9fe7c72, Concurrency::safe, 0},
{"nppiSwapChannels_32f_C4R_Ctx", &i_d4248dc, Concurrency::safe, 0},
{"nppiSwapChannels_32s_AC4R_Ctx", &i_6e48993, Concurrency::safe, 0},
{"nppiSwapChannels_32s_C3C4R_Ctx", &i_e0b2ea6, Concurrency::safe, 0},
{"nppiSwapChannels_32s_C3IR_Ctx", &i_85b3891, Concurrency::safe, 0},
{"nppiSwapChannels_32s_C3R_Ctx", &i_3a3d79f, Concurrency::safe, 0},
{"nppiSwapChannels_32s_C4C3R_Ctx", &i_def450a, Concurrency::safe, 0},
{"nppiSwapChannels_32s_C4IR_Ctx", &i_9fe7c72, Concurrency::safe, 0},
{"nppiSwapChannels_32s_C4R_Ctx", &i_d4248dc, Concurrency::safe, 0},
{"nppiSwapChannels_8u_AC4R_Ctx", &i_6e48993, Concurrency::safe, 0},
{"nppiSwapChannels_8u_C3C4R_Ctx", &i_e0b2ea6, Concurrency::safe, 0},
{"nppiSwapChannels_8u_C3IR_Ctx", &i_85b3891, Concurrency::safe, 0},
{"nppiSwapChannels_8u_C3R_Ctx", &i_3a3d79f, Concurrency::safe, 0},
{"nppiSwapChannels_8u_C4C3R_Ctx", &i_def450a, Concurrency::safe, 0},
{"nppiSwapChannels_8u_C4IR_Ctx", &i_9fe7c72, Concurrency::safe, 0},
{"nppiSwapChannels_8u_C4R_Ctx", &i_d4248dc, Concurrency::safe, 0},
{"nppiThreshold_16s_AC4IR_Ctx", &i_bbf063a, Concurrency::safe, 0},
{"nppiThreshold_16s_AC4R_Ctx", &i_2b2158c, Concurrency::safe, 0},
{"nppiThreshold_16s_C1IR_Ctx", &i_b129a9f, Concurrency::safe, 0},
{"nppiThreshold_16s_C1R_Ctx", &i_e279971, Concurrency::safe, 0},
{"nppiThreshold_16s_C3IR_Ctx", &i_996a1a3, Concurrency::safe, 0},
{"nppiThreshold_16s_C3R_Ctx", &i_fd3542f, Concurrency::safe, 0},
{"nppiThreshold_16u_AC4IR_Ctx", &i_bbf063a, Concurrency::safe, 0},
{"nppiThreshold_16u_AC4R_Ctx", &i_2b2158c, Concurrency::safe, 0},
{"nppiThreshold_16u_C1IR_Ctx", &i_b129a9f, Concurrency::safe, 0},
{"nppiThreshold_16u_C1R_Ctx", &i_e279971, Concurrency::safe, 0},
{"nppiThreshold_16u_C3IR_Ctx", &i_996a1a3, Concurrency::safe, 0},
{"nppiThreshold_16u_C3R_Ctx", &i_fd3542f, Concurrency::safe, 0},
{"nppiThreshold_32f_AC4IR_Ctx", &i_bbf063a, Concurrency::safe, 0},
{"nppiThreshold_32f_AC4R_Ctx", &i_2b2158c, Concurrency::safe, 0},
{"nppiThreshold_32f_C1IR_Ctx", &i_b129a9f, Concurrency::safe, 0},
{"nppiThreshold_32f_C1R_Ctx", &i_e279971, Concurrency::safe, 0},
{"nppiThreshold_32f_C3IR_Ctx", &i_996a1a3, Concurrency::safe, 0},
{"nppiThreshold_32f_C3R_Ctx", &i_fd3542f, Concurrency::safe, 0},
{"nppiThreshold_8u_AC4IR_Ctx", &i_bbf063a, Concurrency::safe, 0},
{"nppiThreshold_8u_AC4R_Ctx", &i_2b2158c, Concurrency::safe, 0},
{"nppiThreshold_8u_C1IR_Ctx", &i_b129a9f, Concurrency::safe, 0},
{"nppiThreshold_8u_C1R_Ctx", &i_e279971, Concurrency::safe, 0},
{"nppiThreshold_8u_C3IR_Ctx", &i_996a1a3, Concurrency::safe, 0},
{"nppiThreshold_8u_C3R_Ctx", &i_fd3542f, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16s_AC4IR_Ctx", &i_89aa3ca, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16s_AC4R_Ctx", &i_5e68cca, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16s_C1IR_Ctx", &i_942ecb2, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16s_C1R_Ctx", &i_b959cc5, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16s_C3IR_Ctx", &i_949e006, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16s_C3R_Ctx", &i_b69bb13, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16u_AC4IR_Ctx", &i_89aa3ca, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16u_AC4R_Ctx", &i_5e68cca, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16u_C1IR_Ctx", &i_942ecb2, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16u_C1R_Ctx", &i_b959cc5, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16u_C3IR_Ctx", &i_949e006, Concurrency::safe, 0},
{"nppiThreshold_GTVal_16u_C3R_Ctx", &i_b69bb13, Concurrency::safe, 0},
{"nppiThreshold_GTVal_32f_AC4IR_Ctx", &i_89aa3ca, Concurrency::safe, 0},
{"nppiThreshold_GTVal_32f_AC4R_Ctx", &i_5e68cca, Concurrency::safe, 0},
{"nppiThreshold_GTVal_32f_C1IR_Ctx", &i_942ecb2, Concurrency::safe, 0},
{"nppiThreshold_GTVal_32f_C1R_Ctx", &i_b959cc5, Concurrency::safe, 0},
{"nppiThreshold_GTVal_32f_C3IR_Ctx", &i_949e006, Concurrency::safe, 0},
{"nppiThreshold_GTVal_32f_C3R_Ctx", &i_b69bb13, Concurrency::safe, 0},
{"nppiThreshold_GTVal_8u_AC4IR_Ctx", &i_89aa3ca, Concurrency::safe, 0},
{"nppiThreshold_GTVal_8u_AC4R_Ctx", &i_5e68cca, Concurrency::safe, 0},
{"nppiThreshold_GTVal_8u_C1IR_Ctx", &i_942ecb2, Concurrency::safe, 0},
{"nppiThreshold_GTVal_8u_C1R_Ctx", &i_b959cc5, Concurrency::safe, 0},
{"nppiThreshold_GTVal_8u_C3IR_Ctx", &i_949e006, Concurrency::safe, 0},
{"nppiThreshold_GTVal_8u_C3R_Ctx", &i_b69bb13, Concurrency::safe, 0},
{"nppiThreshold_GT_16s_AC4IR_Ctx", &i_0cd0291, Concurrency::safe, 0},
{"nppiThreshold_GT_16s_AC4R_Ctx", &i_7ba30b1, Concurrency::safe, 0},
{"nppiThreshold_GT_16s_C1IR_Ctx", &i_b3ff167, Concurrency::safe, 0},
{"nppiThreshold_GT_16s_C1R_Ctx", &i_96fc0ff, Concurrency::safe, 0},
{"nppiThreshold_GT_16s_C3IR_Ctx", &i_3952aa1, Concurrency::safe, 0},
{"nppiThreshold_GT_16s_C3R_Ctx", &i_df95aaa, Concurrency::safe, 0},
{"nppiThreshold_GT_16u_AC4IR_Ctx", &i_0cd0291, Concurrency::safe, 0},
{"nppiThreshold_GT_16u_AC4R_Ctx", &i_7ba30b1, Concurrency::safe, 0},
{"nppiThreshold_GT_16u_C1IR_Ctx", &i_b3ff167, Concurrency::safe, 0},
{"nppiThreshold_GT_16u_C1R_Ctx", &i_96fc0ff, Concurrency::safe, 0},
{"nppiThreshold_GT_16u_C3IR_Ctx", &i_3952aa1, Concurrency::safe, 0},
{"nppiThreshold_GT_16u_C3R_Ctx", &i_df95aaa, Concurrency::safe, 0},
{"nppiThreshold_GT_32f_AC4IR_Ctx", &i_0cd0291, Concurrency::safe, 0},
{"nppiThreshold_GT_32f_AC4R_Ctx", &i_7ba30b1, Concurrency::safe, 0},
{"nppiThreshold_GT_32f_C1IR_Ctx", &i_b3ff167, Concurrency::safe, 0},
{"nppiThreshold_GT_32f_C1R_Ctx", &i_96fc0ff, Concurrency::safe, 0},
{"nppiThreshold_GT_32f_C3IR_Ctx", &i_3952aa1, Concurrency::safe, 0},
{"nppiThreshold_GT_32f_C3R_Ctx", &i_df95aaa, Concurrency::safe, 0},
{"nppiThreshold_GT_8u_AC4IR_Ctx", &i_0cd0291, Concurrency::safe, 0},
{"nppiThreshold_GT_8u_AC4R_Ctx", &i_7ba30b1, Concurrency::safe, 0},
{"nppiThreshold_GT_8u_C1IR_Ctx", &i_b3ff167, Concurrency::safe, 0},
{"nppiThreshold_GT_8u_C1R_Ctx", &i_96fc0ff, Concurrency::safe, 0},
{"nppiThreshold_GT_8u_C3IR_Ctx", &i_3952aa1, Concurrency::safe, 0},
{"nppiThreshold_GT_8u_C3R_Ctx", &i_df95aaa, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16s_AC4IR_Ctx", &i_b83068a, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16s_AC4R_Ctx", &i_c6e54a9, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16s_C1IR_Ctx", &i_f4ccb29, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16s_C1R_Ctx", &i_3274952, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16s_C3IR_Ctx", &i_2f53b3e, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16s_C3R_Ctx", &i_145dbbc, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16u_AC4IR_Ctx", &i_b83068a, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16u_AC4R_Ctx", &i_c6e54a9, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16u_C1IR_Ctx", &i_f4ccb29, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16u_C1R_Ctx", &i_3274952, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16u_C3IR_Ctx", &i_2f53b3e, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_16u_C3R_Ctx", &i_145dbbc, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_32f_AC4IR_Ctx", &i_b83068a, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_32f_AC4R_Ctx", &i_c6e54a9, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_32f_C1IR_Ctx", &i_f4ccb29, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_32f_C1R_Ctx", &i_3274952, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_32f_C3IR_Ctx", &i_2f53b3e, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_32f_C3R_Ctx", &i_145dbbc, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_8u_AC4IR_Ctx", &i_b83068a, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_8u_AC4R_Ctx", &i_c6e54a9, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_8u_C1IR_Ctx", &i_f4ccb29, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_8u_C1R_Ctx", &i_3274952, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_8u_C3IR_Ctx", &i_2f53b3e, Concurrency::safe, 0},
{"nppiThreshold_LTValGTVal_8u_C3R_Ctx", &i_145dbbc, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16s_AC4IR_Ctx", &i_1d1a2c0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16s_AC4R_Ctx", &i_b5326a0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16s_C1IR_Ctx", &i_74150c0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16s_C1R_Ctx", &i_cb55cf4, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16s_C3IR_Ctx", &i_34929fb, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16s_C3R_Ctx", &i_00edfdc, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16u_AC4IR_Ctx", &i_1d1a2c0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16u_AC4R_Ctx", &i_b5326a0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16u_C1IR_Ctx", &i_74150c0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16u_C1R_Ctx", &i_cb55cf4, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16u_C3IR_Ctx", &i_34929fb, Concurrency::safe, 0},
{"nppiThreshold_LTVal_16u_C3R_Ctx", &i_00edfdc, Concurrency::safe, 0},
{"nppiThreshold_LTVal_32f_AC4IR_Ctx", &i_1d1a2c0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_32f_AC4R_Ctx", &i_b5326a0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_32f_C1IR_Ctx", &i_74150c0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_32f_C1R_Ctx", &i_cb55cf4, Concurrency::safe, 0},
{"nppiThreshold_LTVal_32f_C3IR_Ctx", &i_34929fb, Concurrency::safe, 0},
{"nppiThreshold_LTVal_32f_C3R_Ctx", &i_00edfdc, Concurrency::safe, 0},
{"nppiThreshold_LTVal_8u_AC4IR_Ctx", &i_1d1a2c0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_8u_AC4R_Ctx", &i_b5326a0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_8u_C1IR_Ctx", &i_74150c0, Concurrency::safe, 0},
{"nppiThreshold_LTVal_8u_C1R_Ctx", &i_cb55cf4, Concurrency::safe, 0},
{"nppiThreshold_LTVal_8u_C3IR_Ctx", &i_34929fb, Concurrency::safe, 0},
{"nppiThreshold_LTVal_8u_C3R_Ctx", &i_00edfdc, Concurrency::safe, 0},
{"nppiThreshold_LT_16s_AC4IR_Ctx", &i_05fdb32, Concurrency::safe, 0},
{"nppiThreshold_LT_16s_AC4R_Ctx", &i_9fd2bf8, Concurrency::safe, 0},
{"nppiThreshold_LT_16s_C1IR_Ctx", &i_2004940, Concurrency::safe, 0},
{"nppiThreshold_LT_16s_C1R_Ctx", &i_d321c6c, Concurrency::safe, 0},
{"nppiThreshold_LT_16s_C3IR_Ctx", &i_9973538, Concurrency::safe, 0},
{"nppiThreshold_LT_16s_C3R_Ctx", &i_b20e4e4, Concurrency::safe, 0},
{"nppiThreshold_LT_16u_AC4IR_Ctx", &i_05fdb32, Concurrency::safe, 0},
{"nppiThreshold_LT_16u_AC4R_Ctx", &i_9fd2bf8, Concurrency::safe, 0},
{"nppiThreshold_LT_16u_C1IR_Ctx", &i_2004940, Concurrency::safe, 0},
{"nppiThreshold_LT_16u_C1R_Ctx", &i_d321c6c, Concurrency::safe, 0},
{"nppiThreshold_LT_16u_C3IR_Ctx", &i_9973538, Concurrency::safe, 0},
{"nppiThreshold_LT_16u_C3R_Ctx", &i_b20e4e4, Concurrency::safe, 0},
{"nppiThreshold_LT_32f_AC4IR_Ctx", &i_05fdb32, Concurrency::safe, 0},
{"nppiThreshold_LT_32f_AC4R_Ctx", &i_9fd2bf8, Concurrency::safe, 0},
{"nppiThreshold_LT_32f_C1IR_Ctx", &i_2004940, Concurrency::safe, 0},
{"nppiThreshold_LT_32f_C1R_Ctx", &i_d321c6c, Concurrency::safe, 0},
{"nppiThreshold_LT_32f_C3IR_Ctx", &i_9973538, Concurrency::safe, 0},
{"nppiThreshold_LT_32f_C3R_Ctx", &i_b20e4e4, Concurrency::safe, 0},
{"nppiThreshold_LT_8u_AC4IR_Ctx", &i_05fdb32, Concurrency::safe, 0},
{"nppiThreshold_LT_8u_AC4R_Ctx", &i_9fd2bf8, Concurrency::safe, 0},
{"nppiThreshold_LT_8u_C1IR_Ctx", &i_2004940, Concurrency::safe, 0},
{"nppiThreshold_LT_8u_C1R_Ctx", &i_d321c6c, Concurrency::safe, 0},
{"nppiThreshold_LT_8u_C3IR_Ctx", &i_9973538, Concurrency::safe, 0},
{"nppiThreshold_LT_8u_C3R_Ctx", &i_b20e4e4, Concurrency::safe, 0},
{"nppiThreshold_Val_16s_AC4IR_Ctx", &i_d9f237a, Concurrency::safe, 0},
{"nppiThreshold_Val_16s_AC4R_Ctx", &i_97d44f1, Concurrency::safe, 0},
{"nppiThreshold_Val_16s_C1IR_Ctx", &i_7a88cac, Concurrency::safe, 0},
{"nppiThreshold_Val_16s_C1R_Ctx", &i_41c351a, Concurrency::safe, 0},
{"nppiThreshold_Val_16s_C3IR_Ctx", &i_3100bd9, Concurrency::safe, 0},
{"nppiThreshold_Val_16s_C3R_Ctx", &i_f96f444, Concurrency::safe, 0},
{"nppiThreshold_Val_16u_AC4IR_Ctx", &i_d9f237a, Concurrency::safe, 0},
{"nppiThreshold_Val_16u_AC4R_Ctx", &i_97d44f1, Concurrency::safe, 0},
{"nppiThreshold_Val_16u_C1IR_Ctx", &i_7a88cac, Concurrency::safe, 0},
{"nppiThreshold_Val_16u_C1R_Ctx", &i_41c351a, Concurrency::safe, 0},
{"nppiThreshold_Val_16u_C3IR_Ctx", &i_3100bd9, Concurrency::safe, 0},
{"nppiThreshold_Val_16u_C3R_Ctx", &i_f96f444, Concurrency::safe, 0},
{"nppiThreshold_Val_32f_AC4IR_Ctx", &i_d9f237a, Concurrency::safe, 0},
{"nppiThreshold_Val_32f_AC4R_Ctx", &i_97d44f1, Concurrency::safe, 0},
{"nppiThreshold_Val_32f_C1IR_Ctx", &i_7a88cac, Concurrency::safe, 0},
{"nppiThreshold_Val_32f_C1R_Ctx", &i_41c351a, Concurrency::safe, 0},
{"nppiThreshold_Val_32f_C3IR_Ctx", &i_3100bd9, Concurrency::safe, 0},
{"nppiThreshold_Val_32f_C3R_Ctx", &i_f96f444, Concurrency::safe, 0},
{"nppiThreshold_Val_8u_AC4IR_Ctx", &i_d9f237a, Concurrency::safe, 0},
{"nppiThreshold_Val_8u_AC4R_Ctx", &i_97d44f1, Concurrency::safe, 0},
{"nppiThreshold_Val_8u_C1IR_Ctx", &i_7a88cac, Concurrency::safe, 0},
{"nppiThreshold_Val_8u_C1R_Ctx", &i_41c351a, Concurrency::safe, 0},
{"nppiThreshold_Val_8u_C3IR_Ctx", &i_3100bd9, Concurrency::safe, 0},
{"nppiThreshold_Val_8u_C3R_Ctx", &i_f96f444, Concurrency::safe, 0},
{"nppiTranspose_16s_C1R_Ctx", &i_6fea886, Concurrency::safe, 0},
{"nppiTranspose_16s_C3R_Ctx", &i_e94d1c0, Concurrency::safe, 0},
{"nppiTranspose_16s_C4R_Ctx", &i_5cf5467, Concurrency::safe, 0},
{"nppiTranspose_16u_C1R_Ctx", &i_6fea886, Concurrency::safe, 0},
{"nppiTranspose_16u_C3R_Ctx", &i_e94d1c0, Concurrency::safe, 0},
{"nppiTranspose_16u_C4R_Ctx", &i_5cf5467, Concurrency::safe, 0},
{"nppiTranspose_32f_C1R_Ctx", &i_6fea886, Concurrency::safe, 0},
{"nppiTranspose_32f_C3R_Ctx", &i_e94d1c0, Concurrency::safe, 0},
{"nppiTranspose_32f_C4R_Ctx", &i_5cf5467, Concurrency::safe, 0},
{"nppiTranspose_32s_C1R_Ctx", &i_6fea886, Concurrency::safe, 0},
{"nppiTranspose_32s_C3R_Ctx", &i_e94d1c0, Concurrency::safe, 0},
{"nppiTranspose_32s_C4R_Ctx", &i_5cf5467, Concurrency::safe, 0},
{"nppiTranspose_8u_C1R_Ctx", &i_6fea886, Concurrency::safe, 0},
{"nppiTranspose_8u_C3R_Ctx", &i_e94d1c0, Concurrency::safe, 0},
{"nppiTranspose_8u_C4R_Ctx", &i_5cf5467, Concurrency::safe, 0},
{"nppiUYVP_10u_ToRGB_16u_C3AC4R_Ctx", &i_77879b6, Concurrency::unproven, 0},
{"nppiUYVP_10u_ToRGB_16u_C3C3R_Ctx", &i_c5f6bbe, Concurrency::unproven, 0},
{"nppiUYVP_10u_ToRGB_16u_C3P3R_Ctx", &i_376148d, Concurrency::unproven, 0},
{"nppiUYVP_10u_ToRGB_8u_C3AC4R_Ctx", &i_77879b6, Concurrency::unproven, 0},
{"nppiUYVP_10u_ToRGB_8u_C3C3R_Ctx", &i_c5f6bbe, Concurrency::unproven, 0},
{"nppiUYVP_10u_ToRGB_8u_C3P3R_Ctx", &i_376148d, Concurrency::unproven, 0},
{"nppiWMSSSIMBatch_8u_C1R_Advanced_Ctx", &i_1eed5d1, Concurrency::unproven, 0},
{"nppiWMSSSIMBatch_8u_C1R_Ctx", &i_6dd4932, Concurrency::unproven, 0, {"nppiWMSSSIMBatchGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiWMSSSIMBatch_8u_C3R_Advanced_Ctx", &i_1eed5d1, Concurrency::unproven, 0},
{"nppiWMSSSIMBatch_8u_C3R_Ctx", &i_6dd4932, Concurrency::unproven, 0, {"nppiWMSSSIMBatchGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiWMSSSIMBatch_8u_C4R_Advanced_Ctx", &i_1eed5d1, Concurrency::unproven, 0},
{"nppiWMSSSIMBatch_8u_C4R_Ctx", &i_6dd4932, Concurrency::unproven, 0, {"nppiWMSSSIMBatchGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiWMSSSIM_8u_C1R_Ctx", &i_4f072c4, Concurrency::safe, 0, {"nppiWMSSSIMGetBufferHostSize_8u_C1R_Ctx"}},
{"nppiWMSSSIM_8u_C3R_Ctx", &i_427f914, Concurrency::safe, 0, {"nppiWMSSSIMGetBufferHostSize_8u_C3R_Ctx"}},
{"nppiWMSSSIM_8u_C4R_Ctx", &i_b386127, Concurrency::unproven, 0, {"nppiWMSSSIMGetBufferHostSize_8u_C4R_Ctx"}},
{"nppiWarpAffineBack_16u_AC4R_Ctx", &i_0dd23ef, Concurrency::safe, 0},
{"nppiWarpAffineBack_16u_C1R_Ctx", &i_1118384, Concurrency::safe, 0},
{"nppiWarpAffineBack_16u_C3R_Ctx", &i_b87f03f, Concurrency::safe, 0},
{"nppiWarpAffineBack_16u_C4R_Ctx", &i_fd985c4, Concurrency::safe, 0},
{"nppiWarpAffineBack_16u_P3R_Ctx", &i_e892457, Concurrency::safe, 0},
{"nppiWarpAffineBack_16u_P4R_Ctx", &i_f244c36, Concurrency::safe, 0},
{"nppiWarpAffineBack_32f_AC4R_Ctx", &i_0dd23ef, Concurrency::safe, 0},
{"nppiWarpAffineBack_32f_C1R_Ctx", &i_1118384, Concurrency::safe, 0},
{"nppiWarpAffineBack_32f_C3R_Ctx", &i_b87f03f, Concurrency::safe, 0},
{"nppiWarpAffineBack_32f_C4R_Ctx", &i_fd985c4, Concurrency::safe, 0},
{"nppiWarpAffineBack_32f_P3R_Ctx", &i_e892457, Concurrency::safe, 0},
{"nppiWarpAffineBack_32f_P4R_Ctx", &i_f244c36, Concurrency::safe, 0},
{"nppiWarpAffineBack_32s_AC4R_Ctx", &i_15d006f, Concurrency::safe, 0},
{"nppiWarpAffineBack_32s_C1R_Ctx", &i_d2a1da7, Concurrency::safe, 0},
{"nppiWarpAffineBack_32s_C3R_Ctx", &i_48cb9e5, Concurrency::safe, 0},
{"nppiWarpAffineBack_32s_C4R_Ctx", &i_346aac8, Concurrency::safe, 0},
{"nppiWarpAffineBack_32s_P3R_Ctx", &i_31a4d64, Concurrency::safe, 0},
{"nppiWarpAffineBack_32s_P4R_Ctx", &i_a7b10aa, Concurrency::safe, 0},
{"nppiWarpAffineBack_8u_AC4R_Ctx", &i_0dd23ef, Concurrency::safe, 0},
{"nppiWarpAffineBack_8u_C1R_Ctx", &i_1118384, Concurrency::safe, 0},
{"nppiWarpAffineBack_8u_C3R_Ctx", &i_b87f03f, Concurrency::safe, 0},
{"nppiWarpAffineBack_8u_C4R_Ctx", &i_fd985c4, Concurrency::safe, 0},
{"nppiWarpAffineBack_8u_P3R_Ctx", &i_e892457, Concurrency::safe, 0},
{"nppiWarpAffineBack_8u_P4R_Ctx", &i_f244c36, Concurrency::safe, 0},
{"nppiWarpAffineBatchInit_Ctx", &i_07c0911, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_16f_C1R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_16f_C3R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_16f_C4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_32f_AC4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_32f_C1R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_32f_C3R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_32f_C4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_8u_AC4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_8u_C1R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_8u_C3R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineBatch_8u_C4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpAffineQuad_16u_AC4R_Ctx", &i_37d5dae, Concurrency::safe, 0},
{"nppiWarpAffineQuad_16u_C1R_Ctx", &i_99f27f9, Concurrency::safe, 0},
{"nppiWarpAffineQuad_16u_C3R_Ctx", &i_2916894, Concurrency::safe, 0},
{"nppiWarpAffineQuad_16u_C4R_Ctx", &i_f282db2, Concurrency::safe, 0},
{"nppiWarpAffineQuad_16u_P3R_Ctx", &i_a0422bc, Concurrency::safe, 0},
{"nppiWarpAffineQuad_16u_P4R_Ctx", &i_7893ed9, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32f_AC4R_Ctx", &i_37d5dae, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32f_C1R_Ctx", &i_99f27f9, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32f_C3R_Ctx", &i_2916894, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32f_C4R_Ctx", &i_f282db2, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32f_P3R_Ctx", &i_a0422bc, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32f_P4R_Ctx", &i_7893ed9, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32s_AC4R_Ctx", &i_37d5dae, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32s_C1R_Ctx", &i_99f27f9, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32s_C3R_Ctx", &i_2916894, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32s_C4R_Ctx", &i_f282db2, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32s_P3R_Ctx", &i_a0422bc, Concurrency::safe, 0},
{"nppiWarpAffineQuad_32s_P4R_Ctx", &i_7893ed9, Concurrency::safe, 0},
{"nppiWarpAffineQuad_8u_AC4R_Ctx", &i_37d5dae, Concurrency::safe, 0},
{"nppiWarpAffineQuad_8u_C1R_Ctx", &i_99f27f9, Concurrency::safe, 0},
{"nppiWarpAffineQuad_8u_C3R_Ctx", &i_2916894, Concurrency::safe, 0},
{"nppiWarpAffineQuad_8u_C4R_Ctx", &i_f282db2, Concurrency::safe, 0},
{"nppiWarpAffineQuad_8u_P3R_Ctx", &i_a0422bc, Concurrency::safe, 0},
{"nppiWarpAffineQuad_8u_P4R_Ctx", &i_7893ed9, Concurrency::safe, 0},
{"nppiWarpAffine_16f_C1R_Ctx", &i_3c4aede, Concurrency::safe, 0},
{"nppiWarpAffine_16f_C3R_Ctx", &i_426865e, Concurrency::safe, 0},
{"nppiWarpAffine_16f_C4R_Ctx", &i_8ec159a, Concurrency::safe, 0},
{"nppiWarpAffine_16u_AC4R_Ctx", &i_9ffcadb, Concurrency::safe, 0},
{"nppiWarpAffine_16u_C1R_Ctx", &i_3c4aede, Concurrency::safe, 0},
{"nppiWarpAffine_16u_C3R_Ctx", &i_426865e, Concurrency::safe, 0},
{"nppiWarpAffine_16u_C4R_Ctx", &i_8ec159a, Concurrency::safe, 0},
{"nppiWarpAffine_16u_P3R_Ctx", &i_6d4cbef, Concurrency::safe, 0},
{"nppiWarpAffine_16u_P4R_Ctx", &i_7b1e04c, Concurrency::safe, 0},
{"nppiWarpAffine_32f_AC4R_Ctx", &i_9ffcadb, Concurrency::safe, 0},
{"nppiWarpAffine_32f_C1R_Ctx", &i_3c4aede, Concurrency::safe, 0},
{"nppiWarpAffine_32f_C3R_Ctx", &i_426865e, Concurrency::safe, 0},
{"nppiWarpAffine_32f_C4R_Ctx", &i_8ec159a, Concurrency::safe, 0},
{"nppiWarpAffine_32f_P3R_Ctx", &i_6d4cbef, Concurrency::safe, 0},
{"nppiWarpAffine_32f_P4R_Ctx", &i_7b1e04c, Concurrency::safe, 0},
{"nppiWarpAffine_32s_AC4R_Ctx", &i_15d006f, Concurrency::safe, 0},
{"nppiWarpAffine_32s_C1R_Ctx", &i_d2a1da7, Concurrency::safe, 0},
{"nppiWarpAffine_32s_C3R_Ctx", &i_48cb9e5, Concurrency::safe, 0},
{"nppiWarpAffine_32s_C4R_Ctx", &i_346aac8, Concurrency::safe, 0},
{"nppiWarpAffine_32s_P3R_Ctx", &i_31a4d64, Concurrency::safe, 0},
{"nppiWarpAffine_32s_P4R_Ctx", &i_a7b10aa, Concurrency::safe, 0},
{"nppiWarpAffine_64f_AC4R_Ctx", &i_9ffcadb, Concurrency::safe, 0},
{"nppiWarpAffine_64f_C1R_Ctx", &i_3c4aede, Concurrency::safe, 0},
{"nppiWarpAffine_64f_C3R_Ctx", &i_426865e, Concurrency::safe, 0},
{"nppiWarpAffine_64f_C4R_Ctx", &i_8ec159a, Concurrency::safe, 0},
{"nppiWarpAffine_64f_P3R_Ctx", &i_33e409e, Concurrency::safe, 0},
{"nppiWarpAffine_64f_P4R_Ctx", &i_9b1ded6, Concurrency::safe, 0},
{"nppiWarpAffine_8u_AC4R_Ctx", &i_9ffcadb, Concurrency::safe, 0},
{"nppiWarpAffine_8u_C1R_Ctx", &i_3c4aede, Concurrency::safe, 0},
{"nppiWarpAffine_8u_C3R_Ctx", &i_426865e, Concurrency::safe, 0},
{"nppiWarpAffine_8u_C4R_Ctx", &i_8ec159a, Concurrency::safe, 0},
{"nppiWarpAffine_8u_P3R_Ctx", &i_6d4cbef, Concurrency::safe, 0},
{"nppiWarpAffine_8u_P4R_Ctx", &i_7b1e04c, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_16u_AC4R_Ctx", &i_0edc02a, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_16u_C1R_Ctx", &i_16fa557, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_16u_C3R_Ctx", &i_8b22179, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_16u_C4R_Ctx", &i_78c8e18, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_16u_P3R_Ctx", &i_5c5b4bc, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_16u_P4R_Ctx", &i_5512752, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32f_AC4R_Ctx", &i_0edc02a, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32f_C1R_Ctx", &i_16fa557, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32f_C3R_Ctx", &i_8b22179, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32f_C4R_Ctx", &i_78c8e18, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32f_P3R_Ctx", &i_5c5b4bc, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32f_P4R_Ctx", &i_5512752, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32s_AC4R_Ctx", &i_ae658e6, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32s_C1R_Ctx", &i_7d8f713, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32s_C3R_Ctx", &i_2391eec, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32s_C4R_Ctx", &i_77ee0e9, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32s_P3R_Ctx", &i_cf96d8c, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_32s_P4R_Ctx", &i_4571e99, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_8u_AC4R_Ctx", &i_0edc02a, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_8u_C1R_Ctx", &i_16fa557, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_8u_C3R_Ctx", &i_8b22179, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_8u_C4R_Ctx", &i_78c8e18, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_8u_P3R_Ctx", &i_5c5b4bc, Concurrency::safe, 0},
{"nppiWarpPerspectiveBack_8u_P4R_Ctx", &i_5512752, Concurrency::safe, 0},
{"nppiWarpPerspectiveBatchInit_Ctx", &i_07c0911, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_16f_C1R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_16f_C3R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_16f_C4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_32f_AC4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_32f_C1R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_32f_C3R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_32f_C4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_8u_AC4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_8u_C1R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_8u_C3R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveBatch_8u_C4R_Ctx", &i_00a0a0f, Concurrency::unproven, 0},
{"nppiWarpPerspectiveQuad_16u_AC4R_Ctx", &i_37d5dae, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_16u_C1R_Ctx", &i_99f27f9, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_16u_C3R_Ctx", &i_2916894, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_16u_C4R_Ctx", &i_f282db2, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_16u_P3R_Ctx", &i_a0422bc, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_16u_P4R_Ctx", &i_7893ed9, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32f_AC4R_Ctx", &i_37d5dae, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32f_C1R_Ctx", &i_99f27f9, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32f_C3R_Ctx", &i_2916894, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32f_C4R_Ctx", &i_f282db2, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32f_P3R_Ctx", &i_a0422bc, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32f_P4R_Ctx", &i_7893ed9, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32s_AC4R_Ctx", &i_37d5dae, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32s_C1R_Ctx", &i_99f27f9, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32s_C3R_Ctx", &i_2916894, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32s_C4R_Ctx", &i_f282db2, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32s_P3R_Ctx", &i_a0422bc, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_32s_P4R_Ctx", &i_7893ed9, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_8u_AC4R_Ctx", &i_37d5dae, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_8u_C1R_Ctx", &i_99f27f9, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_8u_C3R_Ctx", &i_2916894, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_8u_C4R_Ctx", &i_f282db2, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_8u_P3R_Ctx", &i_a0422bc, Concurrency::safe, 0},
{"nppiWarpPerspectiveQuad_8u_P4R_Ctx", &i_7893ed9, Concurrency::safe, 0},
{"nppiWarpPerspective_16f_C1R_Ctx", &i_dbec04e, Concurrency::safe, 0},
{"nppiWarpPerspective_16f_C3R_Ctx", &i_c721832, Concurrency::safe, 0},
{"nppiWarpPerspective_16f_C4R_Ctx", &i_7ba3ab1, Concurrency::safe, 0},
{"nppiWarpPerspective_16u_AC4R_Ctx", &i_4a451f5, Concurrency::safe, 0},
{"nppiWarpPerspective_16u_C1R_Ctx", &i_dbec04e, Concurrency::safe, 0},
{"nppiWarpPerspective_16u_C3R_Ctx", &i_c721832, Concurrency::safe, 0},
{"nppiWarpPerspective_16u_C4R_Ctx", &i_7ba3ab1, Concurrency::safe, 0},
{"nppiWarpPerspective_16u_P3R_Ctx", &i_9b80bef, Concurrency::safe, 0},
{"nppiWarpPerspective_16u_P4R_Ctx", &i_61d69c0, Concurrency::safe, 0},
{"nppiWarpPerspective_32f_AC4R_Ctx", &i_4a451f5, Concurrency::safe, 0},
{"nppiWarpPerspective_32f_C1R_Ctx", &i_dbec04e, Concurrency::safe, 0},
{"nppiWarpPerspective_32f_C3R_Ctx", &i_c721832, Concurrency::safe, 0},
{"nppiWarpPerspective_32f_C4R_Ctx", &i_7ba3ab1, Concurrency::safe, 0},
{"nppiWarpPerspective_32f_P3R_Ctx", &i_9b80bef, Concurrency::safe, 0},
{"nppiWarpPerspective_32f_P4R_Ctx", &i_61d69c0, Concurrency::safe, 0},
{"nppiWarpPerspective_32s_AC4R_Ctx", &i_ae658e6, Concurrency::safe, 0},
{"nppiWarpPerspective_32s_C1R_Ctx", &i_7d8f713, Concurrency::safe, 0},
{"nppiWarpPerspective_32s_C3R_Ctx", &i_2391eec, Concurrency::safe, 0},
{"nppiWarpPerspective_32s_C4R_Ctx", &i_77ee0e9, Concurrency::safe, 0},
{"nppiWarpPerspective_32s_P3R_Ctx", &i_cf96d8c, Concurrency::safe, 0},
{"nppiWarpPerspective_32s_P4R_Ctx", &i_4571e99, Concurrency::safe, 0},
{"nppiWarpPerspective_8u_AC4R_Ctx", &i_4a451f5, Concurrency::safe, 0},
{"nppiWarpPerspective_8u_C1R_Ctx", &i_dbec04e, Concurrency::safe, 0},
{"nppiWarpPerspective_8u_C3R_Ctx", &i_c721832, Concurrency::safe, 0},
{"nppiWarpPerspective_8u_C4R_Ctx", &i_7ba3ab1, Concurrency::safe, 0},
{"nppiWarpPerspective_8u_P3R_Ctx", &i_9b80bef, Concurrency::safe, 0},
{"nppiWarpPerspective_8u_P4R_Ctx", &i_61d69c0, Concurrency::safe, 0},
{"nppiXYZToRGB_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiXYZToRGB_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiXorC_16u_AC4IR_Ctx", &i_22a6192, Concurrency::safe, 0},
{"nppiXorC_16u_AC4R_Ctx", &i_6d99f36, Concurrency::safe, 0},
{"nppiXorC_16u_C1IR_Ctx", &i_dcb294d, Concurrency::safe, 0},
{"nppiXorC_16u_C1R_Ctx", &i_2a7cb32, Concurrency::safe, 0},
{"nppiXorC_16u_C3IR_Ctx", &i_75729fd, Concurrency::safe, 0},
{"nppiXorC_16u_C3R_Ctx", &i_5fa838c, Concurrency::safe, 0},
{"nppiXorC_16u_C4IR_Ctx", &i_bac2971, Concurrency::safe, 0},
{"nppiXorC_16u_C4R_Ctx", &i_7abf53e, Concurrency::safe, 0},
{"nppiXorC_32s_AC4IR_Ctx", &i_22a6192, Concurrency::safe, 0},
{"nppiXorC_32s_AC4R_Ctx", &i_6d99f36, Concurrency::safe, 0},
{"nppiXorC_32s_C1IR_Ctx", &i_dcb294d, Concurrency::safe, 0},
{"nppiXorC_32s_C1R_Ctx", &i_2a7cb32, Concurrency::safe, 0},
{"nppiXorC_32s_C3IR_Ctx", &i_75729fd, Concurrency::safe, 0},
{"nppiXorC_32s_C3R_Ctx", &i_5fa838c, Concurrency::safe, 0},
{"nppiXorC_32s_C4IR_Ctx", &i_bac2971, Concurrency::safe, 0},
{"nppiXorC_32s_C4R_Ctx", &i_7abf53e, Concurrency::safe, 0},
{"nppiXorC_8u_AC4IR_Ctx", &i_22a6192, Concurrency::safe, 0},
{"nppiXorC_8u_AC4R_Ctx", &i_6d99f36, Concurrency::safe, 0},
{"nppiXorC_8u_C1IR_Ctx", &i_dcb294d, Concurrency::safe, 0},
{"nppiXorC_8u_C1R_Ctx", &i_2a7cb32, Concurrency::safe, 0},
{"nppiXorC_8u_C3IR_Ctx", &i_75729fd, Concurrency::safe, 0},
{"nppiXorC_8u_C3R_Ctx", &i_5fa838c, Concurrency::safe, 0},
{"nppiXorC_8u_C4IR_Ctx", &i_bac2971, Concurrency::safe, 0},
{"nppiXorC_8u_C4R_Ctx", &i_7abf53e, Concurrency::safe, 0},
{"nppiXor_16u_AC4IR_Ctx", &i_aba1bb2, Concurrency::safe, 0},
{"nppiXor_16u_AC4R_Ctx", &i_9f56bbd, Concurrency::safe, 0},
{"nppiXor_16u_C1IR_Ctx", &i_7a689c2, Concurrency::safe, 0},
{"nppiXor_16u_C1R_Ctx", &i_093ae4a, Concurrency::safe, 0},
{"nppiXor_16u_C3IR_Ctx", &i_1bb420b, Concurrency::safe, 0},
{"nppiXor_16u_C3R_Ctx", &i_523b310, Concurrency::safe, 0},
{"nppiXor_16u_C4IR_Ctx", &i_aba1bb2, Concurrency::safe, 0},
{"nppiXor_16u_C4R_Ctx", &i_cbb89a0, Concurrency::safe, 0},
{"nppiXor_32s_AC4IR_Ctx", &i_aba1bb2, Concurrency::safe, 0},
{"nppiXor_32s_AC4R_Ctx", &i_9f56bbd, Concurrency::safe, 0},
{"nppiXor_32s_C1IR_Ctx", &i_7a689c2, Concurrency::safe, 0},
{"nppiXor_32s_C1R_Ctx", &i_093ae4a, Concurrency::safe, 0},
{"nppiXor_32s_C3IR_Ctx", &i_1bb420b, Concurrency::safe, 0},
{"nppiXor_32s_C3R_Ctx", &i_523b310, Concurrency::safe, 0},
{"nppiXor_32s_C4IR_Ctx", &i_aba1bb2, Concurrency::safe, 0},
{"nppiXor_32s_C4R_Ctx", &i_cbb89a0, Concurrency::safe, 0},
{"nppiXor_8u_AC4IR_Ctx", &i_aba1bb2, Concurrency::safe, 0},
{"nppiXor_8u_AC4R_Ctx", &i_9f56bbd, Concurrency::safe, 0},
{"nppiXor_8u_C1IR_Ctx", &i_7a689c2, Concurrency::safe, 0},
{"nppiXor_8u_C1R_Ctx", &i_093ae4a, Concurrency::safe, 0},
{"nppiXor_8u_C3IR_Ctx", &i_1bb420b, Concurrency::safe, 0},
{"nppiXor_8u_C3R_Ctx", &i_523b310, Concurrency::safe, 0},
{"nppiXor_8u_C4IR_Ctx", &i_aba1bb2, Concurrency::safe, 0},
{"nppiXor_8u_C4R_Ctx", &i_cbb89a0, Concurrency::safe, 0},
{"nppiYCCKToCMYK_JPEG_601_8u_P4R_Ctx", &i_df2d011, Concurrency::safe, 0},
{"nppiYCCToRGB_8u_AC4R_Ctx", &i_49d4fff, Concurrency::safe, 0},
{"nppiYCCToRGB_8u_C3R_Ctx", &i_c454114, Concurrency::safe, 0},
{"nppiYCbCr411ToBGR_8u_P3C3R_Ctx", &i_f2564d7, Concurrency::safe, 0},
{"nppiYCbCr411ToBGR_8u_P3C4R_Ctx", &i_f451fee, Concurrency::safe, 0},
{"nppiYCbCr411ToBGR_JPEG_8u_P3C3R_Ctx", &i_7f3397d, Concurrency::safe, 0},
{"nppiYCbCr411ToBGR_JPEG_8u_P3R_Ctx", &i_cdb9cc3, Concurrency::safe, 0},
{"nppiYCbCr411ToRGB_8u_P3C3R_Ctx", &i_f2564d7, Concurrency::safe, 0},
{"nppiYCbCr411ToRGB_8u_P3C4R_Ctx", &i_f451fee, Concurrency::safe, 0},
{"nppiYCbCr411ToRGB_JPEG_8u_P3C3R_Ctx", &i_7f3397d, Concurrency::safe, 0},
{"nppiYCbCr411ToRGB_JPEG_8u_P3R_Ctx", &i_cdb9cc3, Concurrency::safe, 0},
{"nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx", &i_5e70667, Concurrency::safe, 0},
{"nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx", &i_362b41a, Concurrency::safe, 0},
{"nppiYCbCr411ToYCbCr420_8u_P3R_Ctx", &i_dca91b4, Concurrency::safe, 0},
{"nppiYCbCr411ToYCbCr422_8u_P2C2R_Ctx", &i_3becabc, Concurrency::safe, 0},
{"nppiYCbCr411ToYCbCr422_8u_P2P3R_Ctx", &i_c236c03, Concurrency::safe, 0},
{"nppiYCbCr411ToYCbCr422_8u_P3C2R_Ctx", &i_3ee9fde, Concurrency::safe, 0},
{"nppiYCbCr411ToYCbCr422_8u_P3R_Ctx", &i_7901771, Concurrency::safe, 0},
{"nppiYCbCr411ToYCrCb420_8u_P2P3R_Ctx", &i_5e70667, Concurrency::safe, 0},
{"nppiYCbCr411ToYCrCb422_8u_P3C2R_Ctx", &i_3ee9fde, Concurrency::safe, 0},
{"nppiYCbCr411ToYCrCb422_8u_P3R_Ctx", &i_7901771, Concurrency::safe, 0},
{"nppiYCbCr411_8u_P2P3R_Ctx", &i_c719f27, Concurrency::safe, 0},
{"nppiYCbCr411_8u_P3P2R_Ctx", &i_01fc5f6, Concurrency::safe, 0},
{"nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYCbCr420ToBGR_709CSC_8u_P3C3R_Ctx", &i_afc2c7f, Concurrency::safe, 0},
{"nppiYCbCr420ToBGR_709HDTV_8u_P3C4R_Ctx", &i_a0ac677, Concurrency::safe, 0},
{"nppiYCbCr420ToBGR_8u_P3C3R_Ctx", &i_29dbf10, Concurrency::safe, 0},
{"nppiYCbCr420ToBGR_8u_P3C4R_Ctx", &i_dba00c2, Concurrency::safe, 0},
{"nppiYCbCr420ToBGR_JPEG_8u_P3C3R_Ctx", &i_a701c76, Concurrency::safe, 0},
{"nppiYCbCr420ToBGR_JPEG_8u_P3R_Ctx", &i_d2405d8, Concurrency::safe, 0},
{"nppiYCbCr420ToCbYCr422_8u_P2C2R_Ctx", &i_de6660c, Concurrency::safe, 0},
{"nppiYCbCr420ToRGBBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYCbCr420ToRGBBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYCbCr420ToRGB_8u_P3C3R_Ctx", &i_29dbf10, Concurrency::safe, 0},
{"nppiYCbCr420ToRGB_JPEG_8u_P3C3R_Ctx", &i_a701c76, Concurrency::safe, 0},
{"nppiYCbCr420ToRGB_JPEG_8u_P3R_Ctx", &i_bd3d1ff, Concurrency::safe, 0},
{"nppiYCbCr420ToYCbCr411_8u_P2P3R_Ctx", &i_e9dfb8b, Concurrency::safe, 0},
{"nppiYCbCr420ToYCbCr411_8u_P3P2R_Ctx", &i_2c6f9d1, Concurrency::safe, 0},
{"nppiYCbCr420ToYCbCr422_8u_P2C2R_Ctx", &i_de6660c, Concurrency::safe, 0},
{"nppiYCbCr420ToYCbCr422_8u_P2P3R_Ctx", &i_6ef6f5b, Concurrency::safe, 0},
{"nppiYCbCr420ToYCbCr422_8u_P3R_Ctx", &i_f8b7c86, Concurrency::safe, 0},
{"nppiYCbCr420ToYCrCb420_8u_P2P3R_Ctx", &i_28a65f3, Concurrency::safe, 0},
{"nppiYCbCr420_8u_P2P3R_Ctx", &i_28a65f3, Concurrency::safe, 0},
{"nppiYCbCr420_8u_P3P2R_Ctx", &i_46cb68f, Concurrency::safe, 0},
{"nppiYCbCr422ToBGRBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYCbCr422ToBGRBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYCbCr422ToBGR_8u_C2C3R_Ctx", &i_005e353, Concurrency::safe, 0},
{"nppiYCbCr422ToBGR_8u_C2C4R_Ctx", &i_d501881, Concurrency::safe, 0},
{"nppiYCbCr422ToBGR_8u_P3C3R_Ctx", &i_69bb64f, Concurrency::safe, 0},
{"nppiYCbCr422ToBGR_JPEG_8u_P3C3R_Ctx", &i_1f3cc4f, Concurrency::safe, 0},
{"nppiYCbCr422ToBGR_JPEG_8u_P3R_Ctx", &i_f8e7fd4, Concurrency::safe, 0},
{"nppiYCbCr422ToCbYCr422_8u_C2R_Ctx", &i_7af392c, Concurrency::safe, 0},
{"nppiYCbCr422ToRGBBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYCbCr422ToRGBBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYCbCr422ToRGB_8u_C2C3R_Ctx", &i_005e353, Concurrency::safe, 0},
{"nppiYCbCr422ToRGB_8u_C2P3R_Ctx", &i_354c613, Concurrency::safe, 0},
{"nppiYCbCr422ToRGB_8u_P3C3R_Ctx", &i_69bb64f, Concurrency::safe, 0},
{"nppiYCbCr422ToRGB_JPEG_8u_P3C3R_Ctx", &i_1f3cc4f, Concurrency::safe, 0},
{"nppiYCbCr422ToRGB_JPEG_8u_P3R_Ctx", &i_7511148, Concurrency::safe, 0},
{"nppiYCbCr422ToYCbCr411_8u_C2P2R_Ctx", &i_b22ab48, Concurrency::safe, 0},
{"nppiYCbCr422ToYCbCr411_8u_C2P3R_Ctx", &i_5803aad, Concurrency::safe, 0},
{"nppiYCbCr422ToYCbCr411_8u_P3P2R_Ctx", &i_41fa9ca, Concurrency::safe, 0},
{"nppiYCbCr422ToYCbCr411_8u_P3R_Ctx", &i_1c44931, Concurrency::safe, 0},
{"nppiYCbCr422ToYCbCr420_8u_C2P2R_Ctx", &i_6e03062, Concurrency::safe, 0},
{"nppiYCbCr422ToYCbCr420_8u_C2P3R_Ctx", &i_4a2a8b4, Concurrency::safe, 0},
{"nppiYCbCr422ToYCbCr420_8u_P3P2R_Ctx", &i_53f4ceb, Concurrency::safe, 0},
{"nppiYCbCr422ToYCbCr420_8u_P3R_Ctx", &i_d5723ae, Concurrency::safe, 0},
{"nppiYCbCr422ToYCrCb420_8u_C2P3R_Ctx", &i_4a2a8b4, Concurrency::safe, 0},
{"nppiYCbCr422ToYCrCb422_8u_C2R_Ctx", &i_7af392c, Concurrency::safe, 0},
{"nppiYCbCr422ToYCrCb422_8u_P3C2R_Ctx", &i_2b9f921, Concurrency::safe, 0},
{"nppiYCbCr422_8u_C2P3R_Ctx", &i_1ad511e, Concurrency::safe, 0},
{"nppiYCbCr422_8u_P3C2R_Ctx", &i_2b9f921, Concurrency::safe, 0},
{"nppiYCbCr444ToBGR_JPEG_8u_P3C3R_Ctx", &i_9530bf8, Concurrency::safe, 0},
{"nppiYCbCr444ToBGR_JPEG_8u_P3R_Ctx", &i_ee1a40b, Concurrency::safe, 0},
{"nppiYCbCr444ToRGB_JPEG_8u_P3C3R_Ctx", &i_9530bf8, Concurrency::safe, 0},
{"nppiYCbCr444ToRGB_JPEG_8u_P3R_Ctx", &i_ee1a40b, Concurrency::safe, 0},
{"nppiYCbCrToBGRBatch_8u_C3R_Advanced_Ctx", &i_0dbd24e, Concurrency::unproven, 0},
{"nppiYCbCrToBGRBatch_8u_C3R_Ctx", &i_2714c7e, Concurrency::unproven, 0},
{"nppiYCbCrToBGRBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYCbCrToBGRBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYCbCrToBGR_709CSC_8u_P3C3R_Ctx", &i_eb22f23, Concurrency::safe, 0},
{"nppiYCbCrToBGR_709CSC_8u_P3C4R_Ctx", &i_73d96a7, Concurrency::safe, 0},
{"nppiYCbCrToBGR_8u_P3C3R_Ctx", &i_2b211f6, Concurrency::safe, 0},
{"nppiYCbCrToBGR_8u_P3C4R_Ctx", &i_ba4deb2, Concurrency::safe, 0},
{"nppiYCbCrToRGBBatch_8u_C3R_Advanced_Ctx", &i_0dbd24e, Concurrency::unproven, 0},
{"nppiYCbCrToRGBBatch_8u_C3R_Ctx", &i_2714c7e, Concurrency::unproven, 0},
{"nppiYCbCrToRGBBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYCbCrToRGBBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYCbCrToRGB_8u_AC4R_Ctx", &i_e63b785, Concurrency::safe, 0},
{"nppiYCbCrToRGB_8u_C3R_Ctx", &i_829e39e, Concurrency::safe, 0},
{"nppiYCbCrToRGB_8u_P3C3R_Ctx", &i_2b211f6, Concurrency::safe, 0},
{"nppiYCbCrToRGB_8u_P3C4R_Ctx", &i_ba4deb2, Concurrency::safe, 0},
{"nppiYCbCrToRGB_8u_P3R_Ctx", &i_4c4d81c, Concurrency::safe, 0},
{"nppiYCrCb420ToCbYCr422_8u_P3C2R_Ctx", &i_1d55c5b, Concurrency::safe, 0},
{"nppiYCrCb420ToRGB_8u_P3C4R_Ctx", &i_dba00c2, Concurrency::safe, 0},
{"nppiYCrCb420ToYCbCr411_8u_P3P2R_Ctx", &i_2c6f9d1, Concurrency::safe, 0},
{"nppiYCrCb420ToYCbCr420_8u_P3P2R_Ctx", &i_46cb68f, Concurrency::safe, 0},
{"nppiYCrCb420ToYCbCr422_8u_P3C2R_Ctx", &i_1d55c5b, Concurrency::safe, 0},
{"nppiYCrCb420ToYCbCr422_8u_P3R_Ctx", &i_249e3b9, Concurrency::safe, 0},
{"nppiYCrCb422ToRGB_8u_C2C3R_Ctx", &i_005e353, Concurrency::safe, 0},
{"nppiYCrCb422ToRGB_8u_C2P3R_Ctx", &i_354c613, Concurrency::safe, 0},
{"nppiYCrCb422ToYCbCr411_8u_C2P3R_Ctx", &i_5803aad, Concurrency::safe, 0},
{"nppiYCrCb422ToYCbCr420_8u_C2P3R_Ctx", &i_4a2a8b4, Concurrency::safe, 0},
{"nppiYCrCb422ToYCbCr422_8u_C2P3R_Ctx", &i_1ad511e, Concurrency::safe, 0},
{"nppiYUV420ToBGRBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYUV420ToBGRBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYUV420ToBGR_8u_P3C3R_Ctx", &i_100699f, Concurrency::safe, 0},
{"nppiYUV420ToBGR_8u_P3C4R_Ctx", &i_df66ac8, Concurrency::unproven, 0},
{"nppiYUV420ToRGBBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYUV420ToRGBBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYUV420ToRGB_16u_ColorTwist32f_P3AC4R_Ctx", &i_db3fe32, Concurrency::safe, 0},
{"nppiYUV420ToRGB_16u_ColorTwist32f_P3C3R_Ctx", &i_cf67932, Concurrency::safe, 0},
{"nppiYUV420ToRGB_16u_ColorTwist32f_P3C4R_Ctx", &i_db71563, Concurrency::safe, 0},
{"nppiYUV420ToRGB_16u_ColorTwist32f_P3R_Ctx", &i_16ca4bf, Concurrency::safe, 0},
{"nppiYUV420ToRGB_8u_ColorTwist32f_P3AC4R_Ctx", &i_db3fe32, Concurrency::safe, 0},
{"nppiYUV420ToRGB_8u_ColorTwist32f_P3C3R_Ctx", &i_cf67932, Concurrency::safe, 0},
{"nppiYUV420ToRGB_8u_ColorTwist32f_P3C4R_Ctx", &i_db71563, Concurrency::safe, 0},
{"nppiYUV420ToRGB_8u_ColorTwist32f_P3R_Ctx", &i_16ca4bf, Concurrency::safe, 0},
{"nppiYUV420ToRGB_8u_P3AC4R_Ctx", &i_4cb0c9b, Concurrency::safe, 0},
{"nppiYUV420ToRGB_8u_P3C3R_Ctx", &i_100699f, Concurrency::safe, 0},
{"nppiYUV420ToRGB_8u_P3C4R_Ctx", &i_df66ac8, Concurrency::unproven, 0},
{"nppiYUV420ToRGB_8u_P3R_Ctx", &i_97a92b6, Concurrency::safe, 0},
{"nppiYUV422ToBGRBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYUV422ToBGRBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYUV422ToRGBBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYUV422ToRGBBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYUV422ToRGB_16u_ColorTwist32f_C2C3R_Ctx", &i_bbe8381, Concurrency::safe, 0},
{"nppiYUV422ToRGB_16u_ColorTwist32f_P3AC4R_Ctx", &i_9c7a7d1, Concurrency::safe, 0},
{"nppiYUV422ToRGB_16u_ColorTwist32f_P3C3R_Ctx", &i_792e11d, Concurrency::safe, 0},
{"nppiYUV422ToRGB_16u_ColorTwist32f_P3R_Ctx", &i_e46e855, Concurrency::safe, 0},
{"nppiYUV422ToRGB_8u_C2C3R_Ctx", &i_0940c1f, Concurrency::safe, 0},
{"nppiYUV422ToRGB_8u_ColorTwist32f_C2C3R_Ctx", &i_bbe8381, Concurrency::safe, 0},
{"nppiYUV422ToRGB_8u_ColorTwist32f_P3AC4R_Ctx", &i_9c7a7d1, Concurrency::safe, 0},
{"nppiYUV422ToRGB_8u_ColorTwist32f_P3C3R_Ctx", &i_792e11d, Concurrency::safe, 0},
{"nppiYUV422ToRGB_8u_ColorTwist32f_P3R_Ctx", &i_e46e855, Concurrency::safe, 0},
{"nppiYUV422ToRGB_8u_P3AC4R_Ctx", &i_7e3a934, Concurrency::safe, 0},
{"nppiYUV422ToRGB_8u_P3C3R_Ctx", &i_2dc0b3d, Concurrency::safe, 0},
{"nppiYUV422ToRGB_8u_P3R_Ctx", &i_b6edc46, Concurrency::safe, 0},
{"nppiYUVToBGRBatch_8u_C3R_Advanced_Ctx", &i_0dbd24e, Concurrency::unproven, 0},
{"nppiYUVToBGRBatch_8u_C3R_Ctx", &i_2714c7e, Concurrency::unproven, 0},
{"nppiYUVToBGRBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYUVToBGRBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYUVToBGR_8u_AC4R_Ctx", &i_abf8ebc, Concurrency::safe, 0},
{"nppiYUVToBGR_8u_C3R_Ctx", &i_eaea6f9, Concurrency::safe, 0},
{"nppiYUVToBGR_8u_P3C3R_Ctx", &i_f5c68eb, Concurrency::safe, 0},
{"nppiYUVToBGR_8u_P3R_Ctx", &i_5dfd93b, Concurrency::safe, 0},
{"nppiYUVToRGBBatch_8u_C3R_Advanced_Ctx", &i_0dbd24e, Concurrency::unproven, 0},
{"nppiYUVToRGBBatch_8u_C3R_Ctx", &i_2714c7e, Concurrency::unproven, 0},
{"nppiYUVToRGBBatch_8u_P3C3R_Advanced_Ctx", &i_2a2b2d3, Concurrency::unproven, 0},
{"nppiYUVToRGBBatch_8u_P3C3R_Ctx", &i_17977f1, Concurrency::unproven, 0},
{"nppiYUVToRGB_8u_AC4R_Ctx", &i_abf8ebc, Concurrency::safe, 0},
{"nppiYUVToRGB_8u_C3R_Ctx", &i_eaea6f9, Concurrency::safe, 0},
{"nppiYUVToRGB_8u_P3C3R_Ctx", &i_f5c68eb, Concurrency::safe, 0},
{"nppiYUVToRGB_8u_P3R_Ctx", &i_5dfd93b, Concurrency::safe, 0},
{"npps10Log10_32s_ISfs_Ctx", &i_039038e, Concurrency::safe, 0},
{"npps10Log10_32s_Sfs_Ctx", &i_dee817e, Concurrency::safe, 0},
{"nppsAbs_16s_Ctx", &i_7ae4d4e, Concurrency::safe, 0},
{"nppsAbs_16s_I_Ctx", &i_0067a90, Concurrency::safe, 0},
{"nppsAbs_32f_Ctx", &i_7ae4d4e, Concurrency::safe, 0},
{"nppsAbs_32f_I_Ctx", &i_0067a90, Concurrency::safe, 0},
{"nppsAbs_32s_Ctx", &i_7ae4d4e, Concurrency::safe, 0},
{"nppsAbs_32s_I_Ctx", &i_0067a90, Concurrency::safe, 0},
{"nppsAbs_64f_Ctx", &i_7ae4d4e, Concurrency::safe, 0},
{"nppsAbs_64f_I_Ctx", &i_0067a90, Concurrency::safe, 0},
{"nppsAddC_16s_ISfs_Ctx", &i_2f6b85f, Concurrency::safe, 0},
{"nppsAddC_16s_Sfs_Ctx", &i_d034564, Concurrency::safe, 0},
{"nppsAddC_16sc_ISfs_Ctx", &i_2f6b85f, Concurrency::safe, 0},
{"nppsAddC_16sc_Sfs_Ctx", &i_d034564, Concurrency::safe, 0},
{"nppsAddC_16u_ISfs_Ctx", &i_2f6b85f, Concurrency::safe, 0},
{"nppsAddC_16u_Sfs_Ctx", &i_d034564, Concurrency::safe, 0},
{"nppsAddC_32f_Ctx", &i_083364d, Concurrency::safe, 0},
{"nppsAddC_32f_I_Ctx", &i_bed51b7, Concurrency::safe, 0},
{"nppsAddC_32fc_Ctx", &i_083364d, Concurrency::safe, 0},
{"nppsAddC_32fc_I_Ctx", &i_bed51b7, Concurrency::safe, 0},
{"nppsAddC_32s_ISfs_Ctx", &i_2f6b85f, Concurrency::safe, 0},
{"nppsAddC_32s_Sfs_Ctx", &i_d034564, Concurrency::safe, 0},
{"nppsAddC_32sc_ISfs_Ctx", &i_2f6b85f, Concurrency::safe, 0},
{"nppsAddC_32sc_Sfs_Ctx", &i_d034564, Concurrency::safe, 0},
{"nppsAddC_64f_Ctx", &i_083364d, Concurrency::safe, 0},
{"nppsAddC_64f_I_Ctx", &i_bed51b7, Concurrency::safe, 0},
{"nppsAddC_64fc_Ctx", &i_083364d, Concurrency::safe, 0},
{"nppsAddC_64fc_I_Ctx", &i_bed51b7, Concurrency::safe, 0},
{"nppsAddC_8u_ISfs_Ctx", &i_2f6b85f, Concurrency::safe, 0},
{"nppsAddC_8u_Sfs_Ctx", &i_d034564, Concurrency::safe, 0},
{"nppsAddProductC_32f_Ctx", &i_6852de5, Concurrency::safe, 0},
{"nppsAddProduct_16s32s_Sfs_Ctx", &i_9bd45f2, Concurrency::safe, 0},
{"nppsAddProduct_16s_Sfs_Ctx", &i_9bd45f2, Concurrency::safe, 0},
{"nppsAddProduct_32f_Ctx", &i_cbe195f, Concurrency::safe, 0},
{"nppsAddProduct_32fc_Ctx", &i_cbe195f, Concurrency::safe, 0},
{"nppsAddProduct_32s_Sfs_Ctx", &i_9bd45f2, Concurrency::safe, 0},
{"nppsAddProduct_64f_Ctx", &i_cbe195f, Concurrency::safe, 0},
{"nppsAddProduct_64fc_Ctx", &i_cbe195f, Concurrency::safe, 0},
{"nppsAdd_16s32f_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_16s32s_I_Ctx", &i_e6f659d, Concurrency::safe, 0},
{"nppsAdd_16s_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_16s_ISfs_Ctx", &i_ca92262, Concurrency::safe, 0},
{"nppsAdd_16s_I_Ctx", &i_e6f659d, Concurrency::safe, 0},
{"nppsAdd_16s_Sfs_Ctx", &i_138aad8, Concurrency::safe, 0},
{"nppsAdd_16sc_ISfs_Ctx", &i_ca92262, Concurrency::safe, 0},
{"nppsAdd_16sc_Sfs_Ctx", &i_138aad8, Concurrency::safe, 0},
{"nppsAdd_16u_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_16u_ISfs_Ctx", &i_ca92262, Concurrency::safe, 0},
{"nppsAdd_16u_Sfs_Ctx", &i_138aad8, Concurrency::safe, 0},
{"nppsAdd_32f_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_32f_I_Ctx", &i_e6f659d, Concurrency::safe, 0},
{"nppsAdd_32fc_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_32fc_I_Ctx", &i_e6f659d, Concurrency::safe, 0},
{"nppsAdd_32s_ISfs_Ctx", &i_ca92262, Concurrency::safe, 0},
{"nppsAdd_32s_Sfs_Ctx", &i_138aad8, Concurrency::safe, 0},
{"nppsAdd_32sc_ISfs_Ctx", &i_ca92262, Concurrency::safe, 0},
{"nppsAdd_32sc_Sfs_Ctx", &i_138aad8, Concurrency::safe, 0},
{"nppsAdd_32u_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_64f_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_64f_I_Ctx", &i_e6f659d, Concurrency::safe, 0},
{"nppsAdd_64fc_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_64fc_I_Ctx", &i_e6f659d, Concurrency::safe, 0},
{"nppsAdd_64s_Sfs_Ctx", &i_138aad8, Concurrency::safe, 0},
{"nppsAdd_8u16u_Ctx", &i_a2ec20a, Concurrency::safe, 0},
{"nppsAdd_8u_ISfs_Ctx", &i_ca92262, Concurrency::safe, 0},
{"nppsAdd_8u_Sfs_Ctx", &i_138aad8, Concurrency::safe, 0},
{"nppsAndC_16u_Ctx", &i_188c0fe, Concurrency::safe, 0},
{"nppsAndC_16u_I_Ctx", &i_75b6664, Concurrency::safe, 0},
{"nppsAndC_32u_Ctx", &i_188c0fe, Concurrency::safe, 0},
{"nppsAndC_32u_I_Ctx", &i_75b6664, Concurrency::safe, 0},
{"nppsAndC_8u_Ctx", &i_188c0fe, Concurrency::safe, 0},
{"nppsAndC_8u_I_Ctx", &i_75b6664, Concurrency::safe, 0},
{"nppsAnd_16u_Ctx", &i_ec5e783, Concurrency::safe, 0},
{"nppsAnd_16u_I_Ctx", &i_455d84d, Concurrency::safe, 0},
{"nppsAnd_32u_Ctx", &i_ec5e783, Concurrency::safe, 0},
{"nppsAnd_32u_I_Ctx", &i_455d84d, Concurrency::safe, 0},
{"nppsAnd_8u_Ctx", &i_ec5e783, Concurrency::safe, 0},
{"nppsAnd_8u_I_Ctx", &i_455d84d, Concurrency::safe, 0},
{"nppsArctan_32f_Ctx", &i_b2aff09, Concurrency::safe, 0},
{"nppsArctan_32f_I_Ctx", &i_531af2d, Concurrency::safe, 0},
{"nppsArctan_64f_Ctx", &i_b2aff09, Concurrency::safe, 0},
{"nppsArctan_64f_I_Ctx", &i_531af2d, Concurrency::safe, 0},
{"nppsAverageError_16s_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_16s_Ctx"}},
{"nppsAverageError_16sc_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_16sc_Ctx"}},
{"nppsAverageError_16u_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_16u_Ctx"}},
{"nppsAverageError_32f_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_32f_Ctx"}},
{"nppsAverageError_32fc_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_32fc_Ctx"}},
{"nppsAverageError_32s_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_32s_Ctx"}},
{"nppsAverageError_32sc_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_32sc_Ctx"}},
{"nppsAverageError_32u_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_32u_Ctx"}},
{"nppsAverageError_64f_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_64f_Ctx"}},
{"nppsAverageError_64fc_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_64fc_Ctx"}},
{"nppsAverageError_64s_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_64s_Ctx"}},
{"nppsAverageError_64sc_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_64sc_Ctx"}},
{"nppsAverageError_8s_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_8s_Ctx"}},
{"nppsAverageError_8u_Ctx", &i_c7607fb, Concurrency::safe, 0, {"nppsAverageErrorGetBufferSize_8u_Ctx"}},
{"nppsAverageRelativeError_16s_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_16s_Ctx"}},
{"nppsAverageRelativeError_16sc_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_16sc_Ctx"}},
{"nppsAverageRelativeError_16u_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_16u_Ctx"}},
{"nppsAverageRelativeError_32f_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_32f_Ctx"}},
{"nppsAverageRelativeError_32fc_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_32fc_Ctx"}},
{"nppsAverageRelativeError_32s_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_32s_Ctx"}},
{"nppsAverageRelativeError_32sc_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_32sc_Ctx"}},
{"nppsAverageRelativeError_32u_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_32u_Ctx"}},
{"nppsAverageRelativeError_64f_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_64f_Ctx"}},
{"nppsAverageRelativeError_64fc_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_64fc_Ctx"}},
{"nppsAverageRelativeError_64s_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_64s_Ctx"}},
{"nppsAverageRelativeError_64sc_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_64sc_Ctx"}},
{"nppsAverageRelativeError_8s_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_8s_Ctx"}},
{"nppsAverageRelativeError_8u_Ctx", &i_b18c0ce, Concurrency::safe, 0, {"nppsAverageRelativeErrorGetBufferSize_8u_Ctx"}},
{"nppsCauchyDD2_32f_I_Ctx", &i_1c0c254, Concurrency::safe, 0},
{"nppsCauchyD_32f_I_Ctx", &i_7ca450e, Concurrency::safe, 0},
{"nppsCauchy_32f_I_Ctx", &i_7ca450e, Concurrency::safe, 0},
{"nppsConvert_16s32f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_16s32f_Sfs_Ctx", &i_35665f8, Concurrency::safe, 0},
{"nppsConvert_16s32s_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_16s64f_Sfs_Ctx", &i_35665f8, Concurrency::safe, 0},
{"nppsConvert_16s8s_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_16u32f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_32f16s_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_32f16u_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_32f32s_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_32f64f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_32f8s_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_32f8u_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_32s16s_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_32s16s_Sfs_Ctx", &i_35665f8, Concurrency::safe, 0},
{"nppsConvert_32s32f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_32s32f_Sfs_Ctx", &i_35665f8, Concurrency::safe, 0},
{"nppsConvert_32s64f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_32s64f_Sfs_Ctx", &i_35665f8, Concurrency::safe, 0},
{"nppsConvert_64f16s_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_64f32f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_64f32s_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_64f64s_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_64s32s_Sfs_Ctx", &i_63e6d65, Concurrency::safe, 0},
{"nppsConvert_64s64f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_8s16s_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_8s32f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsConvert_8u32f_Ctx", &i_c384632, Concurrency::safe, 0},
{"nppsCopy_16s_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_16sc_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_32f_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_32fc_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_32s_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_32sc_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_64fc_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_64s_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_64sc_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCopy_8u_Ctx", &i_368e9c6, Concurrency::safe, 0},
{"nppsCountInRange_32s_Ctx", &i_fcdc61a, Concurrency::safe, 0, {"nppsCountInRangeGetBufferSize_32s_Ctx"}},
{"nppsCubrt_32f_Ctx", &i_b2aff09, Concurrency::safe, 0},
{"nppsCubrt_32s16s_Sfs_Ctx", &i_dee817e, Concurrency::safe, 0},
{"nppsDivCRev_16u_Ctx", &i_7520ad8, Concurrency::safe, 0},
{"nppsDivCRev_16u_I_Ctx", &i_2c7aae5, Concurrency::safe, 0},
{"nppsDivCRev_32f_Ctx", &i_7520ad8, Concurrency::safe, 0},
{"nppsDivCRev_32f_I_Ctx", &i_2c7aae5, Concurrency::safe, 0},
{"nppsDivC_16s_ISfs_Ctx", &i_ea76403, Concurrency::safe, 0},
{"nppsDivC_16s_Sfs_Ctx", &i_61eb0e3, Concurrency::safe, 0},
{"nppsDivC_16sc_ISfs_Ctx", &i_ea76403, Concurrency::safe, 0},
{"nppsDivC_16sc_Sfs_Ctx", &i_61eb0e3, Concurrency::safe, 0},
{"nppsDivC_16u_ISfs_Ctx", &i_ea76403, Concurrency::safe, 0},
{"nppsDivC_16u_Sfs_Ctx", &i_61eb0e3, Concurrency::safe, 0},
{"nppsDivC_32f_Ctx", &i_79a667a, Concurrency::safe, 0},
{"nppsDivC_32f_I_Ctx", &i_00cf7c3, Concurrency::safe, 0},
{"nppsDivC_32fc_Ctx", &i_79a667a, Concurrency::safe, 0},
{"nppsDivC_32fc_I_Ctx", &i_00cf7c3, Concurrency::safe, 0},
{"nppsDivC_64f_Ctx", &i_79a667a, Concurrency::safe, 0},
{"nppsDivC_64f_I_Ctx", &i_00cf7c3, Concurrency::safe, 0},
{"nppsDivC_64fc_Ctx", &i_79a667a, Concurrency::safe, 0},
{"nppsDivC_64fc_I_Ctx", &i_00cf7c3, Concurrency::safe, 0},
{"nppsDivC_8u_ISfs_Ctx", &i_ea76403, Concurrency::safe, 0},
{"nppsDivC_8u_Sfs_Ctx", &i_61eb0e3, Concurrency::safe, 0},
{"nppsDiv_16s_ISfs_Ctx", &i_e15aff1, Concurrency::safe, 0},
{"nppsDiv_16s_Sfs_Ctx", &i_582ba1f, Concurrency::safe, 0},
{"nppsDiv_16sc_ISfs_Ctx", &i_e15aff1, Concurrency::safe, 0},
{"nppsDiv_16sc_Sfs_Ctx", &i_582ba1f, Concurrency::safe, 0},
{"nppsDiv_16u_ISfs_Ctx", &i_e15aff1, Concurrency::safe, 0},
{"nppsDiv_16u_Sfs_Ctx", &i_582ba1f, Concurrency::safe, 0},
{"nppsDiv_32f_Ctx", &i_d4bd59d, Concurrency::safe, 0},
{"nppsDiv_32f_I_Ctx", &i_e4c250d, Concurrency::safe, 0},
{"nppsDiv_32fc_Ctx", &i_d4bd59d, Concurrency::safe, 0},
{"nppsDiv_32fc_I_Ctx", &i_e4c250d, Concurrency::safe, 0},
{"nppsDiv_32s16s_Sfs_Ctx", &i_082a754, Concurrency::safe, 0},
{"nppsDiv_32s_ISfs_Ctx", &i_320740a, Concurrency::safe, 0},
{"nppsDiv_32s_Sfs_Ctx", &i_082a754, Concurrency::safe, 0},
{"nppsDiv_64f_Ctx", &i_d4bd59d, Concurrency::safe, 0},
{"nppsDiv_64f_I_Ctx", &i_e4c250d, Concurrency::safe, 0},
{"nppsDiv_64fc_Ctx", &i_d4bd59d, Concurrency::safe, 0},
{"nppsDiv_64fc_I_Ctx", &i_e4c250d, Concurrency::safe, 0},
{"nppsDiv_8u_ISfs_Ctx", &i_e15aff1, Concurrency::safe, 0},
{"nppsDiv_8u_Sfs_Ctx", &i_582ba1f, Concurrency::safe, 0},
{"nppsDiv_Round_16s_ISfs_Ctx", &i_858c91e, Concurrency::safe, 0},
{"nppsDiv_Round_16s_Sfs_Ctx", &i_6d8a80b, Concurrency::safe, 0},
{"nppsDiv_Round_16u_ISfs_Ctx", &i_858c91e, Concurrency::safe, 0},
{"nppsDiv_Round_16u_Sfs_Ctx", &i_6d8a80b, Concurrency::safe, 0},
{"nppsDiv_Round_8u_ISfs_Ctx", &i_858c91e, Concurrency::safe, 0},
{"nppsDiv_Round_8u_Sfs_Ctx", &i_6d8a80b, Concurrency::safe, 0},
{"nppsDotProd_16s16sc32fc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s16sc32fc_Ctx"}},
{"nppsDotProd_16s16sc32sc_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s16sc32sc_Sfs_Ctx"}},
{"nppsDotProd_16s16sc64sc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s16sc64sc_Ctx"}},
{"nppsDotProd_16s16sc_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s16sc_Sfs_Ctx"}},
{"nppsDotProd_16s32f_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s32f_Ctx"}},
{"nppsDotProd_16s32s32s_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s32s32s_Sfs_Ctx"}},
{"nppsDotProd_16s32s_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsDotProd_16s64s_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s64s_Ctx"}},
{"nppsDotProd_16s_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16s_Sfs_Ctx"}},
{"nppsDotProd_16sc32fc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16sc32fc_Ctx"}},
{"nppsDotProd_16sc32sc_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16sc32sc_Sfs_Ctx"}},
{"nppsDotProd_16sc64sc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16sc64sc_Ctx"}},
{"nppsDotProd_16sc_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_16sc_Sfs_Ctx"}},
{"nppsDotProd_32f32fc64fc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32f32fc64fc_Ctx"}},
{"nppsDotProd_32f32fc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32f32fc_Ctx"}},
{"nppsDotProd_32f64f_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32f64f_Ctx"}},
{"nppsDotProd_32f_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32f_Ctx"}},
{"nppsDotProd_32fc64fc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32fc64fc_Ctx"}},
{"nppsDotProd_32fc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32fc_Ctx"}},
{"nppsDotProd_32s32sc_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32s32sc_Sfs_Ctx"}},
{"nppsDotProd_32s_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32s_Sfs_Ctx"}},
{"nppsDotProd_32sc_Sfs_Ctx", &i_bb97ee7, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_32sc_Sfs_Ctx"}},
{"nppsDotProd_64f64fc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_64f64fc_Ctx"}},
{"nppsDotProd_64f_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_64f_Ctx"}},
{"nppsDotProd_64fc_Ctx", &i_a8b2e79, Concurrency::safe, 0, {"nppsDotProdGetBufferSize_64fc_Ctx"}},
{"nppsExp_16s_ISfs_Ctx", &i_43a9fb3, Concurrency::safe, 0},
{"nppsExp_16s_Sfs_Ctx", &i_d6319b5, Concurrency::safe, 0},
{"nppsExp_32f64f_Ctx", &i_c103b16, Concurrency::safe, 0},
{"nppsExp_32f_Ctx", &i_c103b16, Concurrency::safe, 0},
{"nppsExp_32f_I_Ctx", &i_c256d47, Concurrency::safe, 0},
{"nppsExp_32s_ISfs_Ctx", &i_43a9fb3, Concurrency::safe, 0},
{"nppsExp_32s_Sfs_Ctx", &i_d6319b5, Concurrency::safe, 0},
{"nppsExp_64f_Ctx", &i_c103b16, Concurrency::safe, 0},
{"nppsExp_64f_I_Ctx", &i_c256d47, Concurrency::safe, 0},
{"nppsExp_64s_ISfs_Ctx", &i_43a9fb3, Concurrency::safe, 0},
{"nppsExp_64s_Sfs_Ctx", &i_d6319b5, Concurrency::safe, 0},
{"nppsIntegral_32s_Ctx", &i_aaea346, Concurrency::safe, 0, {"nppsIntegralGetBufferSize_32s"}},
{"nppsLShiftC_16s_Ctx", &i_c72ecff, Concurrency::safe, 0},
{"nppsLShiftC_16s_I_Ctx", &i_ae9109b, Concurrency::safe, 0},
{"nppsLShiftC_16u_Ctx", &i_c72ecff, Concurrency::safe, 0},
{"nppsLShiftC_16u_I_Ctx", &i_ae9109b, Concurrency::safe, 0},
{"nppsLShiftC_32s_Ctx", &i_c72ecff, Concurrency::safe, 0},
{"nppsLShiftC_32s_I_Ctx", &i_ae9109b, Concurrency::safe, 0},
{"nppsLShiftC_32u_Ctx", &i_c72ecff, Concurrency::safe, 0},
{"nppsLShiftC_32u_I_Ctx", &i_ae9109b, Concurrency::safe, 0},
{"nppsLShiftC_8u_Ctx", &i_c72ecff, Concurrency::safe, 0},
{"nppsLShiftC_8u_I_Ctx", &i_ae9109b, Concurrency::safe, 0},
{"nppsLn_16s_ISfs_Ctx", &i_250a07e, Concurrency::safe, 0},
{"nppsLn_16s_Sfs_Ctx", &i_66a1533, Concurrency::safe, 0},
{"nppsLn_32f_Ctx", &i_2fbc5ab, Concurrency::safe, 0},
{"nppsLn_32f_I_Ctx", &i_9c09b88, Concurrency::safe, 0},
{"nppsLn_32s16s_Sfs_Ctx", &i_66a1533, Concurrency::safe, 0},
{"nppsLn_32s_ISfs_Ctx", &i_250a07e, Concurrency::safe, 0},
{"nppsLn_32s_Sfs_Ctx", &i_66a1533, Concurrency::safe, 0},
{"nppsLn_64f32f_Ctx", &i_2fbc5ab, Concurrency::safe, 0},
{"nppsLn_64f_Ctx", &i_2fbc5ab, Concurrency::safe, 0},
{"nppsLn_64f_I_Ctx", &i_9c09b88, Concurrency::safe, 0},
{"nppsMaxAbsIndx_16s_Ctx", &i_c03a13f, Concurrency::safe, 0, {"nppsMaxAbsIndxGetBufferSize_16s_Ctx"}},
{"nppsMaxAbsIndx_32s_Ctx", &i_c03a13f, Concurrency::safe, 0, {"nppsMaxAbsIndxGetBufferSize_32s_Ctx"}},
{"nppsMaxAbs_16s_Ctx", &i_3960ebf, Concurrency::safe, 0, {"nppsMaxAbsGetBufferSize_16s_Ctx"}},
{"nppsMaxAbs_32s_Ctx", &i_3960ebf, Concurrency::safe, 0, {"nppsMaxAbsGetBufferSize_32s_Ctx"}},
{"nppsMaxEvery_16s_I_Ctx", &i_9a70bab, Concurrency::safe, 0},
{"nppsMaxEvery_16u_I_Ctx", &i_9a70bab, Concurrency::safe, 0},
{"nppsMaxEvery_32f_I_Ctx", &i_9a70bab, Concurrency::safe, 0},
{"nppsMaxEvery_32s_I_Ctx", &i_9a70bab, Concurrency::safe, 0},
{"nppsMaxEvery_8u_I_Ctx", &i_9a70bab, Concurrency::safe, 0},
{"nppsMaxIndx_16s_Ctx", &i_0961a25, Concurrency::safe, 0, {"nppsMaxIndxGetBufferSize_16s_Ctx"}},
{"nppsMaxIndx_32f_Ctx", &i_0961a25, Concurrency::safe, 0, {"nppsMaxIndxGetBufferSize_32f_Ctx"}},
{"nppsMaxIndx_32s_Ctx", &i_0961a25, Concurrency::safe, 0, {"nppsMaxIndxGetBufferSize_32s_Ctx"}},
{"nppsMaxIndx_64f_Ctx", &i_0961a25, Concurrency::safe, 0, {"nppsMaxIndxGetBufferSize_64f_Ctx"}},
{"nppsMax_16s_Ctx", &i_742d730, Concurrency::safe, 0, {"nppsMaxGetBufferSize_16s_Ctx"}},
{"nppsMax_32f_Ctx", &i_742d730, Concurrency::safe, 0, {"nppsMaxGetBufferSize_32f_Ctx"}},
{"nppsMax_32s_Ctx", &i_742d730, Concurrency::safe, 0, {"nppsMaxGetBufferSize_32s_Ctx"}},
{"nppsMax_64f_Ctx", &i_742d730, Concurrency::safe, 0, {"nppsMaxGetBufferSize_64f_Ctx"}},
{"nppsMaximumError_16s_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_16s_Ctx"}},
{"nppsMaximumError_16sc_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_16sc_Ctx"}},
{"nppsMaximumError_16u_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_16u_Ctx"}},
{"nppsMaximumError_32f_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_32f_Ctx"}},
{"nppsMaximumError_32fc_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_32fc_Ctx"}},
{"nppsMaximumError_32s_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_32s_Ctx"}},
{"nppsMaximumError_32sc_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_32sc_Ctx"}},
{"nppsMaximumError_32u_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_32u_Ctx"}},
{"nppsMaximumError_64f_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_64f_Ctx"}},
{"nppsMaximumError_64fc_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_64fc_Ctx"}},
{"nppsMaximumError_64s_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_64s_Ctx"}},
{"nppsMaximumError_64sc_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_64sc_Ctx"}},
{"nppsMaximumError_8s_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_8s_Ctx"}},
{"nppsMaximumError_8u_Ctx", &i_314655f, Concurrency::safe, 0, {"nppsMaximumErrorGetBufferSize_8u_Ctx"}},
{"nppsMaximumRelativeError_16s_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_16s_Ctx"}},
{"nppsMaximumRelativeError_16sc_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_16sc_Ctx"}},
{"nppsMaximumRelativeError_16u_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_16u_Ctx"}},
{"nppsMaximumRelativeError_32f_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_32f_Ctx"}},
{"nppsMaximumRelativeError_32fc_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_32fc_Ctx"}},
{"nppsMaximumRelativeError_32s_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_32s_Ctx"}},
{"nppsMaximumRelativeError_32sc_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_32sc_Ctx"}},
{"nppsMaximumRelativeError_32u_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_32u_Ctx"}},
{"nppsMaximumRelativeError_64f_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_64f_Ctx"}},
{"nppsMaximumRelativeError_64fc_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_64fc_Ctx"}},
{"nppsMaximumRelativeError_64s_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_64s_Ctx"}},
{"nppsMaximumRelativeError_64sc_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_64sc_Ctx"}},
{"nppsMaximumRelativeError_8s_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_8s_Ctx"}},
{"nppsMaximumRelativeError_8u_Ctx", &i_fbde954, Concurrency::safe, 0, {"nppsMaximumRelativeErrorGetBufferSize_8u_Ctx"}},
{"nppsMeanStdDev_16s32s_Sfs_Ctx", &i_a1d4741, Concurrency::safe, 0, {"nppsMeanStdDevGetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsMeanStdDev_16s_Sfs_Ctx", &i_a1d4741, Concurrency::safe, 0, {"nppsMeanStdDevGetBufferSize_16s_Sfs_Ctx"}},
{"nppsMeanStdDev_32f_Ctx", &i_1902efb, Concurrency::safe, 0, {"nppsMeanStdDevGetBufferSize_32f_Ctx"}},
{"nppsMeanStdDev_64f_Ctx", &i_1902efb, Concurrency::safe, 0, {"nppsMeanStdDevGetBufferSize_64f_Ctx"}},
{"nppsMean_16s_Sfs_Ctx", &i_cf73be4, Concurrency::safe, 0, {"nppsMeanGetBufferSize_16s_Sfs_Ctx"}},
{"nppsMean_16sc_Sfs_Ctx", &i_cf73be4, Concurrency::safe, 0, {"nppsMeanGetBufferSize_16sc_Sfs_Ctx"}},
{"nppsMean_32f_Ctx", &i_4ab72db, Concurrency::safe, 0, {"nppsMeanGetBufferSize_32f_Ctx"}},
{"nppsMean_32fc_Ctx", &i_4ab72db, Concurrency::safe, 0, {"nppsMeanGetBufferSize_32fc_Ctx"}},
{"nppsMean_32s_Sfs_Ctx", &i_cf73be4, Concurrency::safe, 0, {"nppsMeanGetBufferSize_32s_Sfs_Ctx"}},
{"nppsMean_64f_Ctx", &i_4ab72db, Concurrency::safe, 0, {"nppsMeanGetBufferSize_64f_Ctx"}},
{"nppsMean_64fc_Ctx", &i_4ab72db, Concurrency::safe, 0, {"nppsMeanGetBufferSize_64fc_Ctx"}},
{"nppsMinAbsIndx_16s_Ctx", &i_77661d8, Concurrency::safe, 0, {"nppsMinAbsIndxGetBufferSize_16s_Ctx"}},
{"nppsMinAbsIndx_32s_Ctx", &i_77661d8, Concurrency::safe, 0, {"nppsMinAbsIndxGetBufferSize_32s_Ctx"}},
{"nppsMinAbs_16s_Ctx", &i_90b5a9e, Concurrency::safe, 0, {"nppsMinAbsGetBufferSize_16s_Ctx"}},
{"nppsMinAbs_32s_Ctx", &i_90b5a9e, Concurrency::safe, 0, {"nppsMinAbsGetBufferSize_32s_Ctx"}},
{"nppsMinEvery_16s_I_Ctx", &i_d98153e, Concurrency::safe, 0},
{"nppsMinEvery_16u_I_Ctx", &i_d98153e, Concurrency::safe, 0},
{"nppsMinEvery_32f_I_Ctx", &i_d98153e, Concurrency::safe, 0},
{"nppsMinEvery_32s_I_Ctx", &i_d98153e, Concurrency::safe, 0},
{"nppsMinEvery_64f_I_Ctx", &i_d98153e, Concurrency::safe, 0},
{"nppsMinEvery_8u_I_Ctx", &i_d98153e, Concurrency::safe, 0},
{"nppsMinIndx_16s_Ctx", &i_3b6fada, Concurrency::safe, 0, {"nppsMinIndxGetBufferSize_16s_Ctx"}},
{"nppsMinIndx_32f_Ctx", &i_3b6fada, Concurrency::safe, 0, {"nppsMinIndxGetBufferSize_32f_Ctx"}},
{"nppsMinIndx_32s_Ctx", &i_3b6fada, Concurrency::safe, 0, {"nppsMinIndxGetBufferSize_32s_Ctx"}},
{"nppsMinIndx_64f_Ctx", &i_3b6fada, Concurrency::safe, 0, {"nppsMinIndxGetBufferSize_64f_Ctx"}},
{"nppsMinMaxIndx_16s_Ctx", &i_78f673d, Concurrency::safe, 0, {"nppsMinMaxIndxGetBufferSize_16s_Ctx"}},
{"nppsMinMaxIndx_16u_Ctx", &i_78f673d, Concurrency::safe, 0, {"nppsMinMaxIndxGetBufferSize_16u_Ctx"}},
{"nppsMinMaxIndx_32f_Ctx", &i_78f673d, Concurrency::safe, 0, {"nppsMinMaxIndxGetBufferSize_32f_Ctx"}},
{"nppsMinMaxIndx_32s_Ctx", &i_78f673d, Concurrency::safe, 0, {"nppsMinMaxIndxGetBufferSize_32s_Ctx"}},
{"nppsMinMaxIndx_32u_Ctx", &i_78f673d, Concurrency::safe, 0, {"nppsMinMaxIndxGetBufferSize_32u_Ctx"}},
{"nppsMinMaxIndx_64f_Ctx", &i_78f673d, Concurrency::safe, 0, {"nppsMinMaxIndxGetBufferSize_64f_Ctx"}},
{"nppsMinMaxIndx_8u_Ctx", &i_78f673d, Concurrency::safe, 0, {"nppsMinMaxIndxGetBufferSize_8u_Ctx"}},
{"nppsMinMax_16s_Ctx", &i_432ee04, Concurrency::safe, 0, {"nppsMinMaxGetBufferSize_16s_Ctx"}},
{"nppsMinMax_16u_Ctx", &i_432ee04, Concurrency::safe, 0, {"nppsMinMaxGetBufferSize_16u_Ctx"}},
{"nppsMinMax_32f_Ctx", &i_432ee04, Concurrency::safe, 0, {"nppsMinMaxGetBufferSize_32f_Ctx"}},
{"nppsMinMax_32s_Ctx", &i_432ee04, Concurrency::safe, 0, {"nppsMinMaxGetBufferSize_32s_Ctx"}},
{"nppsMinMax_32u_Ctx", &i_432ee04, Concurrency::safe, 0, {"nppsMinMaxGetBufferSize_32u_Ctx"}},
{"nppsMinMax_64f_Ctx", &i_432ee04, Concurrency::safe, 0, {"nppsMinMaxGetBufferSize_64f_Ctx"}},
{"nppsMinMax_8u_Ctx", &i_432ee04, Concurrency::safe, 0, {"nppsMinMaxGetBufferSize_8u_Ctx"}},
{"nppsMin_16s_Ctx", &i_7925631, Concurrency::safe, 0, {"nppsMinGetBufferSize_16s_Ctx"}},
{"nppsMin_32f_Ctx", &i_7925631, Concurrency::safe, 0, {"nppsMinGetBufferSize_32f_Ctx"}},
{"nppsMin_32s_Ctx", &i_7925631, Concurrency::safe, 0, {"nppsMinGetBufferSize_32s_Ctx"}},
{"nppsMin_64f_Ctx", &i_7925631, Concurrency::safe, 0, {"nppsMinGetBufferSize_64f_Ctx"}},
{"nppsMulC_16s_ISfs_Ctx", &i_d971154, Concurrency::safe, 0},
{"nppsMulC_16s_Sfs_Ctx", &i_1a09866, Concurrency::safe, 0},
{"nppsMulC_16sc_ISfs_Ctx", &i_d971154, Concurrency::safe, 0},
{"nppsMulC_16sc_Sfs_Ctx", &i_1a09866, Concurrency::safe, 0},
{"nppsMulC_16u_ISfs_Ctx", &i_d971154, Concurrency::safe, 0},
{"nppsMulC_16u_Sfs_Ctx", &i_1a09866, Concurrency::safe, 0},
{"nppsMulC_32f16s_Sfs_Ctx", &i_e64de84, Concurrency::safe, 0},
{"nppsMulC_32f_Ctx", &i_fff6e7f, Concurrency::safe, 0},
{"nppsMulC_32f_I_Ctx", &i_f935258, Concurrency::safe, 0},
{"nppsMulC_32fc_Ctx", &i_fff6e7f, Concurrency::safe, 0},
{"nppsMulC_32fc_I_Ctx", &i_f935258, Concurrency::safe, 0},
{"nppsMulC_32s_ISfs_Ctx", &i_ff011d6, Concurrency::safe, 0},
{"nppsMulC_32s_Sfs_Ctx", &i_e64de84, Concurrency::safe, 0},
{"nppsMulC_32sc_ISfs_Ctx", &i_d971154, Concurrency::safe, 0},
{"nppsMulC_32sc_Sfs_Ctx", &i_1a09866, Concurrency::safe, 0},
{"nppsMulC_64f64s_ISfs_Ctx", &i_cabf0db, Concurrency::safe, 0},
{"nppsMulC_64f_Ctx", &i_fff6e7f, Concurrency::safe, 0},
{"nppsMulC_64f_I_Ctx", &i_f935258, Concurrency::safe, 0},
{"nppsMulC_64fc_Ctx", &i_fff6e7f, Concurrency::safe, 0},
{"nppsMulC_64fc_I_Ctx", &i_f935258, Concurrency::safe, 0},
{"nppsMulC_8u_ISfs_Ctx", &i_d971154, Concurrency::safe, 0},
{"nppsMulC_8u_Sfs_Ctx", &i_1a09866, Concurrency::safe, 0},
{"nppsMulC_Low_32f16s_Ctx", &i_3075a4a, Concurrency::safe, 0},
{"nppsMul_16s32f_Ctx", &i_61a7efe, Concurrency::safe, 0},
{"nppsMul_16s32s_Sfs_Ctx", &i_6b59250, Concurrency::safe, 0},
{"nppsMul_16s_Ctx", &i_61a7efe, Concurrency::safe, 0},
{"nppsMul_16s_ISfs_Ctx", &i_6901d8a, Concurrency::safe, 0},
{"nppsMul_16s_I_Ctx", &i_b73068a, Concurrency::safe, 0},
{"nppsMul_16s_Sfs_Ctx", &i_6b59250, Concurrency::safe, 0},
{"nppsMul_16sc_ISfs_Ctx", &i_6901d8a, Concurrency::safe, 0},
{"nppsMul_16sc_Sfs_Ctx", &i_6b59250, Concurrency::safe, 0},
{"nppsMul_16u16s_Sfs_Ctx", &i_b0b3a95, Concurrency::safe, 0},
{"nppsMul_16u_ISfs_Ctx", &i_6901d8a, Concurrency::safe, 0},
{"nppsMul_16u_Sfs_Ctx", &i_6b59250, Concurrency::safe, 0},
{"nppsMul_32f32fc_Ctx", &i_61a7efe, Concurrency::safe, 0},
{"nppsMul_32f32fc_I_Ctx", &i_b73068a, Concurrency::safe, 0},
{"nppsMul_32f_Ctx", &i_61a7efe, Concurrency::safe, 0},
{"nppsMul_32f_I_Ctx", &i_b73068a, Concurrency::safe, 0},
{"nppsMul_32fc_Ctx", &i_61a7efe, Concurrency::safe, 0},
{"nppsMul_32fc_I_Ctx", &i_b73068a, Concurrency::safe, 0},
{"nppsMul_32s32sc_ISfs_Ctx", &i_6901d8a, Concurrency::safe, 0},
{"nppsMul_32s32sc_Sfs_Ctx", &i_6b59250, Concurrency::safe, 0},
{"nppsMul_32s_ISfs_Ctx", &i_8058888, Concurrency::safe, 0},
{"nppsMul_32s_Sfs_Ctx", &i_b0b3a95, Concurrency::safe, 0},
{"nppsMul_32sc_ISfs_Ctx", &i_6901d8a, Concurrency::safe, 0},
{"nppsMul_32sc_Sfs_Ctx", &i_6b59250, Concurrency::safe, 0},
{"nppsMul_64f_Ctx", &i_61a7efe, Concurrency::safe, 0},
{"nppsMul_64f_I_Ctx", &i_b73068a, Concurrency::safe, 0},
{"nppsMul_64fc_Ctx", &i_61a7efe, Concurrency::safe, 0},
{"nppsMul_64fc_I_Ctx", &i_b73068a, Concurrency::safe, 0},
{"nppsMul_8u16u_Ctx", &i_61a7efe, Concurrency::safe, 0},
{"nppsMul_8u_ISfs_Ctx", &i_6901d8a, Concurrency::safe, 0},
{"nppsMul_8u_Sfs_Ctx", &i_6b59250, Concurrency::safe, 0},
{"nppsMul_Low_32s_Sfs_Ctx", &i_fb924e6, Concurrency::safe, 0},
{"nppsNormDiff_Inf_16s32f_Ctx", &i_bc73cd4, Concurrency::safe, 0, {"nppsNormDiffInfGetBufferSize_16s32f_Ctx"}},
{"nppsNormDiff_Inf_16s32s_Sfs_Ctx", &i_2904c80, Concurrency::safe, 0, {"nppsNormDiffInfGetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsNormDiff_Inf_32f_Ctx", &i_bc73cd4, Concurrency::safe, 0, {"nppsNormDiffInfGetBufferSize_32f_Ctx"}},
{"nppsNormDiff_Inf_32fc32f_Ctx", &i_bc73cd4, Concurrency::safe, 0, {"nppsNormDiffInfGetBufferSize_32fc32f_Ctx"}},
{"nppsNormDiff_Inf_64f_Ctx", &i_bc73cd4, Concurrency::safe, 0, {"nppsNormDiffInfGetBufferSize_64f_Ctx"}},
{"nppsNormDiff_Inf_64fc64f_Ctx", &i_bc73cd4, Concurrency::safe, 0, {"nppsNormDiffInfGetBufferSize_64fc64f_Ctx"}},
{"nppsNormDiff_L1_16s32f_Ctx", &i_b72e9b8, Concurrency::safe, 0, {"nppsNormDiffL1GetBufferSize_16s32f_Ctx"}},
{"nppsNormDiff_L1_16s32s_Sfs_Ctx", &i_64c8275, Concurrency::safe, 0, {"nppsNormDiffL1GetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsNormDiff_L1_16s64s_Sfs_Ctx", &i_64c8275, Concurrency::safe, 0, {"nppsNormDiffL1GetBufferSize_16s64s_Sfs_Ctx"}},
{"nppsNormDiff_L1_32f_Ctx", &i_b72e9b8, Concurrency::safe, 0, {"nppsNormDiffL1GetBufferSize_32f_Ctx"}},
{"nppsNormDiff_L1_32fc64f_Ctx", &i_b72e9b8, Concurrency::safe, 0, {"nppsNormDiffL1GetBufferSize_32fc64f_Ctx"}},
{"nppsNormDiff_L1_64f_Ctx", &i_b72e9b8, Concurrency::safe, 0, {"nppsNormDiffL1GetBufferSize_64f_Ctx"}},
{"nppsNormDiff_L1_64fc64f_Ctx", &i_b72e9b8, Concurrency::safe, 0, {"nppsNormDiffL1GetBufferSize_64fc64f_Ctx"}},
{"nppsNormDiff_L2Sqr_16s64s_Sfs_Ctx", &i_616e03f, Concurrency::safe, 0, {"nppsNormDiffL2SqrGetBufferSize_16s64s_Sfs_Ctx"}},
{"nppsNormDiff_L2_16s32f_Ctx", &i_1e3e103, Concurrency::safe, 0, {"nppsNormDiffL2GetBufferSize_16s32f_Ctx"}},
{"nppsNormDiff_L2_16s32s_Sfs_Ctx", &i_6368247, Concurrency::safe, 0, {"nppsNormDiffL2GetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsNormDiff_L2_32f_Ctx", &i_1e3e103, Concurrency::safe, 0, {"nppsNormDiffL2GetBufferSize_32f_Ctx"}},
{"nppsNormDiff_L2_32fc64f_Ctx", &i_1e3e103, Concurrency::safe, 0, {"nppsNormDiffL2GetBufferSize_32fc64f_Ctx"}},
{"nppsNormDiff_L2_64f_Ctx", &i_1e3e103, Concurrency::safe, 0, {"nppsNormDiffL2GetBufferSize_64f_Ctx"}},
{"nppsNormDiff_L2_64fc64f_Ctx", &i_1e3e103, Concurrency::safe, 0, {"nppsNormDiffL2GetBufferSize_64fc64f_Ctx"}},
{"nppsNorm_Inf_16s32f_Ctx", &i_593284e, Concurrency::safe, 0, {"nppsNormInfGetBufferSize_16s32f_Ctx"}},
{"nppsNorm_Inf_16s32s_Sfs_Ctx", &i_6c4c053, Concurrency::safe, 0, {"nppsNormInfGetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsNorm_Inf_32f_Ctx", &i_593284e, Concurrency::safe, 0, {"nppsNormInfGetBufferSize_32f_Ctx"}},
{"nppsNorm_Inf_32fc32f_Ctx", &i_593284e, Concurrency::safe, 0, {"nppsNormInfGetBufferSize_32fc32f_Ctx"}},
{"nppsNorm_Inf_64f_Ctx", &i_593284e, Concurrency::safe, 0, {"nppsNormInfGetBufferSize_64f_Ctx"}},
{"nppsNorm_Inf_64fc64f_Ctx", &i_593284e, Concurrency::safe, 0, {"nppsNormInfGetBufferSize_64fc64f_Ctx"}},
{"nppsNorm_L1_16s32f_Ctx", &i_2408239, Concurrency::safe, 0, {"nppsNormL1GetBufferSize_16s32f_Ctx"}},
{"nppsNorm_L1_16s32s_Sfs_Ctx", &i_225c8fe, Concurrency::safe, 0, {"nppsNormL1GetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsNorm_L1_16s64s_Sfs_Ctx", &i_225c8fe, Concurrency::safe, 0, {"nppsNormL1GetBufferSize_16s64s_Sfs_Ctx"}},
{"nppsNorm_L1_32f_Ctx", &i_2408239, Concurrency::safe, 0, {"nppsNormL1GetBufferSize_32f_Ctx"}},
{"nppsNorm_L1_32fc64f_Ctx", &i_2408239, Concurrency::safe, 0, {"nppsNormL1GetBufferSize_32fc64f_Ctx"}},
{"nppsNorm_L1_64f_Ctx", &i_2408239, Concurrency::safe, 0, {"nppsNormL1GetBufferSize_64f_Ctx"}},
{"nppsNorm_L1_64fc64f_Ctx", &i_2408239, Concurrency::safe, 0, {"nppsNormL1GetBufferSize_64fc64f_Ctx"}},
{"nppsNorm_L2Sqr_16s64s_Sfs_Ctx", &i_019f1d5, Concurrency::safe, 0, {"nppsNormL2SqrGetBufferSize_16s64s_Sfs_Ctx"}},
{"nppsNorm_L2_16s32f_Ctx", &i_27ebe76, Concurrency::safe, 0, {"nppsNormL2GetBufferSize_16s32f_Ctx"}},
{"nppsNorm_L2_16s32s_Sfs_Ctx", &i_93374c3, Concurrency::safe, 0, {"nppsNormL2GetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsNorm_L2_32f_Ctx", &i_27ebe76, Concurrency::safe, 0, {"nppsNormL2GetBufferSize_32f_Ctx"}},
{"nppsNorm_L2_32fc64f_Ctx", &i_27ebe76, Concurrency::safe, 0, {"nppsNormL2GetBufferSize_32fc64f_Ctx"}},
{"nppsNorm_L2_64f_Ctx", &i_27ebe76, Concurrency::safe, 0, {"nppsNormL2GetBufferSize_64f_Ctx"}},
{"nppsNorm_L2_64fc64f_Ctx", &i_27ebe76, Concurrency::safe, 0, {"nppsNormL2GetBufferSize_64fc64f_Ctx"}},
{"nppsNormalize_16s_Sfs_Ctx", &i_73cf680, Concurrency::safe, 0},
{"nppsNormalize_16sc_Sfs_Ctx", &i_73cf680, Concurrency::safe, 0},
{"nppsNormalize_32f_Ctx", &i_4dfe560, Concurrency::safe, 0},
{"nppsNormalize_32fc_Ctx", &i_4dfe560, Concurrency::safe, 0},
{"nppsNormalize_64f_Ctx", &i_4dfe560, Concurrency::safe, 0},
{"nppsNormalize_64fc_Ctx", &i_4dfe560, Concurrency::safe, 0},
{"nppsNot_16u_Ctx", &i_ed36814, Concurrency::safe, 0},
{"nppsNot_16u_I_Ctx", &i_8880afd, Concurrency::safe, 0},
{"nppsNot_32u_Ctx", &i_ed36814, Concurrency::safe, 0},
{"nppsNot_32u_I_Ctx", &i_8880afd, Concurrency::safe, 0},
{"nppsNot_8u_Ctx", &i_ed36814, Concurrency::safe, 0},
{"nppsNot_8u_I_Ctx", &i_8880afd, Concurrency::safe, 0},
{"nppsOrC_16u_Ctx", &i_f8c5d46, Concurrency::safe, 0},
{"nppsOrC_16u_I_Ctx", &i_2f8f1d9, Concurrency::safe, 0},
{"nppsOrC_32u_Ctx", &i_f8c5d46, Concurrency::safe, 0},
{"nppsOrC_32u_I_Ctx", &i_2f8f1d9, Concurrency::safe, 0},
{"nppsOrC_8u_Ctx", &i_f8c5d46, Concurrency::safe, 0},
{"nppsOrC_8u_I_Ctx", &i_2f8f1d9, Concurrency::safe, 0},
{"nppsOr_16u_Ctx", &i_e92a7dc, Concurrency::safe, 0},
{"nppsOr_16u_I_Ctx", &i_4bfe7c6, Concurrency::safe, 0},
{"nppsOr_32u_Ctx", &i_e92a7dc, Concurrency::safe, 0},
{"nppsOr_32u_I_Ctx", &i_4bfe7c6, Concurrency::safe, 0},
{"nppsOr_8u_Ctx", &i_e92a7dc, Concurrency::safe, 0},
{"nppsOr_8u_I_Ctx", &i_4bfe7c6, Concurrency::safe, 0},
{"nppsRShiftC_16s_Ctx", &i_a6a58fe, Concurrency::safe, 0},
{"nppsRShiftC_16s_I_Ctx", &i_887a545, Concurrency::safe, 0},
{"nppsRShiftC_16u_Ctx", &i_a6a58fe, Concurrency::safe, 0},
{"nppsRShiftC_16u_I_Ctx", &i_887a545, Concurrency::safe, 0},
{"nppsRShiftC_32s_Ctx", &i_a6a58fe, Concurrency::safe, 0},
{"nppsRShiftC_32s_I_Ctx", &i_887a545, Concurrency::safe, 0},
{"nppsRShiftC_32u_Ctx", &i_a6a58fe, Concurrency::safe, 0},
{"nppsRShiftC_32u_I_Ctx", &i_887a545, Concurrency::safe, 0},
{"nppsRShiftC_8u_Ctx", &i_a6a58fe, Concurrency::safe, 0},
{"nppsRShiftC_8u_I_Ctx", &i_887a545, Concurrency::safe, 0},
{"nppsSet_16s_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_16sc_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_16u_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_32f_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_32fc_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_32s_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_32sc_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_32u_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_64f_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_64fc_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_64s_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_64sc_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_8s_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSet_8u_Ctx", &i_c7b237a, Concurrency::safe, 0},
{"nppsSqr_16s_ISfs_Ctx", &i_41f7b64, Concurrency::safe, 0},
{"nppsSqr_16s_Sfs_Ctx", &i_6a79241, Concurrency::safe, 0},
{"nppsSqr_16sc_ISfs_Ctx", &i_41f7b64, Concurrency::safe, 0},
{"nppsSqr_16sc_Sfs_Ctx", &i_6a79241, Concurrency::safe, 0},
{"nppsSqr_16u_ISfs_Ctx", &i_41f7b64, Concurrency::safe, 0},
{"nppsSqr_16u_Sfs_Ctx", &i_6a79241, Concurrency::safe, 0},
{"nppsSqr_32f_Ctx", &i_8c59bd4, Concurrency::safe, 0},
{"nppsSqr_32f_I_Ctx", &i_fce4ce4, Concurrency::safe, 0},
{"nppsSqr_32fc_Ctx", &i_8c59bd4, Concurrency::safe, 0},
{"nppsSqr_32fc_I_Ctx", &i_fce4ce4, Concurrency::safe, 0},
{"nppsSqr_64f_Ctx", &i_8c59bd4, Concurrency::safe, 0},
{"nppsSqr_64f_I_Ctx", &i_fce4ce4, Concurrency::safe, 0},
{"nppsSqr_64fc_Ctx", &i_8c59bd4, Concurrency::safe, 0},
{"nppsSqr_64fc_I_Ctx", &i_fce4ce4, Concurrency::safe, 0},
{"nppsSqr_8u_ISfs_Ctx", &i_41f7b64, Concurrency::safe, 0},
{"nppsSqr_8u_Sfs_Ctx", &i_6a79241, Concurrency::safe, 0},
{"nppsSqrt_16s_ISfs_Ctx", &i_86034c2, Concurrency::safe, 0},
{"nppsSqrt_16s_Sfs_Ctx", &i_9448ee2, Concurrency::safe, 0},
{"nppsSqrt_16sc_ISfs_Ctx", &i_86034c2, Concurrency::safe, 0},
{"nppsSqrt_16sc_Sfs_Ctx", &i_9448ee2, Concurrency::safe, 0},
{"nppsSqrt_16u_ISfs_Ctx", &i_86034c2, Concurrency::safe, 0},
{"nppsSqrt_16u_Sfs_Ctx", &i_9448ee2, Concurrency::safe, 0},
{"nppsSqrt_32f_Ctx", &i_fcf1292, Concurrency::safe, 0},
{"nppsSqrt_32f_I_Ctx", &i_2c77142, Concurrency::safe, 0},
{"nppsSqrt_32fc_Ctx", &i_fcf1292, Concurrency::safe, 0},
{"nppsSqrt_32fc_I_Ctx", &i_2c77142, Concurrency::safe, 0},
{"nppsSqrt_32s16s_Sfs_Ctx", &i_4ec3aff, Concurrency::safe, 0},
{"nppsSqrt_64f_Ctx", &i_fcf1292, Concurrency::safe, 0},
{"nppsSqrt_64f_I_Ctx", &i_2c77142, Concurrency::safe, 0},
{"nppsSqrt_64fc_Ctx", &i_fcf1292, Concurrency::safe, 0},
{"nppsSqrt_64fc_I_Ctx", &i_2c77142, Concurrency::safe, 0},
{"nppsSqrt_64s16s_Sfs_Ctx", &i_9448ee2, Concurrency::safe, 0},
{"nppsSqrt_64s_ISfs_Ctx", &i_86034c2, Concurrency::safe, 0},
{"nppsSqrt_64s_Sfs_Ctx", &i_9448ee2, Concurrency::safe, 0},
{"nppsSqrt_8u_ISfs_Ctx", &i_86034c2, Concurrency::safe, 0},
{"nppsSqrt_8u_Sfs_Ctx", &i_9448ee2, Concurrency::safe, 0},
{"nppsStdDev_16s32s_Sfs_Ctx", &i_44a1d11, Concurrency::safe, 0, {"nppsStdDevGetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsStdDev_16s_Sfs_Ctx", &i_44a1d11, Concurrency::safe, 0, {"nppsStdDevGetBufferSize_16s_Sfs_Ctx"}},
{"nppsStdDev_32f_Ctx", &i_3d043c3, Concurrency::safe, 0, {"nppsStdDevGetBufferSize_32f_Ctx"}},
{"nppsStdDev_64f_Ctx", &i_3d043c3, Concurrency::safe, 0, {"nppsStdDevGetBufferSize_64f_Ctx"}},
{"nppsSubCRev_16s_ISfs_Ctx", &i_ced9fd0, Concurrency::safe, 0},
{"nppsSubCRev_16s_Sfs_Ctx", &i_fa484ad, Concurrency::safe, 0},
{"nppsSubCRev_16sc_ISfs_Ctx", &i_ced9fd0, Concurrency::safe, 0},
{"nppsSubCRev_16sc_Sfs_Ctx", &i_fa484ad, Concurrency::safe, 0},
{"nppsSubCRev_16u_ISfs_Ctx", &i_ced9fd0, Concurrency::safe, 0},
{"nppsSubCRev_16u_Sfs_Ctx", &i_fa484ad, Concurrency::safe, 0},
{"nppsSubCRev_32f_Ctx", &i_d2851b8, Concurrency::safe, 0},
{"nppsSubCRev_32f_I_Ctx", &i_593592f, Concurrency::safe, 0},
{"nppsSubCRev_32fc_Ctx", &i_d2851b8, Concurrency::safe, 0},
{"nppsSubCRev_32fc_I_Ctx", &i_593592f, Concurrency::safe, 0},
{"nppsSubCRev_32s_ISfs_Ctx", &i_ced9fd0, Concurrency::safe, 0},
{"nppsSubCRev_32s_Sfs_Ctx", &i_fa484ad, Concurrency::safe, 0},
{"nppsSubCRev_32sc_ISfs_Ctx", &i_ced9fd0, Concurrency::safe, 0},
{"nppsSubCRev_32sc_Sfs_Ctx", &i_fa484ad, Concurrency::safe, 0},
{"nppsSubCRev_64f_Ctx", &i_d2851b8, Concurrency::safe, 0},
{"nppsSubCRev_64f_I_Ctx", &i_593592f, Concurrency::safe, 0},
{"nppsSubCRev_64fc_Ctx", &i_d2851b8, Concurrency::safe, 0},
{"nppsSubCRev_64fc_I_Ctx", &i_593592f, Concurrency::safe, 0},
{"nppsSubCRev_8u_ISfs_Ctx", &i_ced9fd0, Concurrency::safe, 0},
{"nppsSubCRev_8u_Sfs_Ctx", &i_fa484ad, Concurrency::safe, 0},
{"nppsSubC_16s_ISfs_Ctx", &i_de22a3c, Concurrency::safe, 0},
{"nppsSubC_16s_Sfs_Ctx", &i_111a8fa, Concurrency::safe, 0},
{"nppsSubC_16sc_ISfs_Ctx", &i_de22a3c, Concurrency::safe, 0},
{"nppsSubC_16sc_Sfs_Ctx", &i_111a8fa, Concurrency::safe, 0},
{"nppsSubC_16u_ISfs_Ctx", &i_de22a3c, Concurrency::safe, 0},
{"nppsSubC_16u_Sfs_Ctx", &i_111a8fa, Concurrency::safe, 0},
{"nppsSubC_32f_Ctx", &i_75fe8ca, Concurrency::safe, 0},
{"nppsSubC_32f_I_Ctx", &i_93e1cad, Concurrency::safe, 0},
{"nppsSubC_32fc_Ctx", &i_75fe8ca, Concurrency::safe, 0},
{"nppsSubC_32fc_I_Ctx", &i_93e1cad, Concurrency::safe, 0},
{"nppsSubC_32s_ISfs_Ctx", &i_de22a3c, Concurrency::safe, 0},
{"nppsSubC_32s_Sfs_Ctx", &i_111a8fa, Concurrency::safe, 0},
{"nppsSubC_32sc_ISfs_Ctx", &i_de22a3c, Concurrency::safe, 0},
{"nppsSubC_32sc_Sfs_Ctx", &i_111a8fa, Concurrency::safe, 0},
{"nppsSubC_64f_Ctx", &i_75fe8ca, Concurrency::safe, 0},
{"nppsSubC_64f_I_Ctx", &i_93e1cad, Concurrency::safe, 0},
{"nppsSubC_64fc_Ctx", &i_75fe8ca, Concurrency::safe, 0},
{"nppsSubC_64fc_I_Ctx", &i_93e1cad, Concurrency::safe, 0},
{"nppsSubC_8u_ISfs_Ctx", &i_de22a3c, Concurrency::safe, 0},
{"nppsSubC_8u_Sfs_Ctx", &i_111a8fa, Concurrency::safe, 0},
{"nppsSub_16s32f_Ctx", &i_e1a4143, Concurrency::safe, 0},
{"nppsSub_16s_Ctx", &i_e1a4143, Concurrency::safe, 0},
{"nppsSub_16s_ISfs_Ctx", &i_b5e6695, Concurrency::safe, 0},
{"nppsSub_16s_I_Ctx", &i_b7d5ae9, Concurrency::safe, 0},
{"nppsSub_16s_Sfs_Ctx", &i_145fa95, Concurrency::safe, 0},
{"nppsSub_16sc_ISfs_Ctx", &i_b5e6695, Concurrency::safe, 0},
{"nppsSub_16sc_Sfs_Ctx", &i_145fa95, Concurrency::safe, 0},
{"nppsSub_16u_ISfs_Ctx", &i_b5e6695, Concurrency::safe, 0},
{"nppsSub_16u_Sfs_Ctx", &i_145fa95, Concurrency::safe, 0},
{"nppsSub_32f_Ctx", &i_e1a4143, Concurrency::safe, 0},
{"nppsSub_32f_I_Ctx", &i_b7d5ae9, Concurrency::safe, 0},
{"nppsSub_32fc_Ctx", &i_e1a4143, Concurrency::safe, 0},
{"nppsSub_32fc_I_Ctx", &i_b7d5ae9, Concurrency::safe, 0},
{"nppsSub_32s_ISfs_Ctx", &i_b5e6695, Concurrency::safe, 0},
{"nppsSub_32s_Sfs_Ctx", &i_145fa95, Concurrency::safe, 0},
{"nppsSub_32sc_ISfs_Ctx", &i_b5e6695, Concurrency::safe, 0},
{"nppsSub_32sc_Sfs_Ctx", &i_145fa95, Concurrency::safe, 0},
{"nppsSub_64f_Ctx", &i_e1a4143, Concurrency::safe, 0},
{"nppsSub_64f_I_Ctx", &i_b7d5ae9, Concurrency::safe, 0},
{"nppsSub_64fc_Ctx", &i_e1a4143, Concurrency::safe, 0},
{"nppsSub_64fc_I_Ctx", &i_b7d5ae9, Concurrency::safe, 0},
{"nppsSub_8u_ISfs_Ctx", &i_b5e6695, Concurrency::safe, 0},
{"nppsSub_8u_Sfs_Ctx", &i_145fa95, Concurrency::safe, 0},
{"nppsSumLn_16s32f_Ctx", &i_e454565, Concurrency::safe, 0, {"nppsSumLnGetBufferSize_16s32f_Ctx"}},
{"nppsSumLn_32f64f_Ctx", &i_e454565, Concurrency::safe, 0, {"nppsSumLnGetBufferSize_32f64f_Ctx"}},
{"nppsSumLn_32f_Ctx", &i_e454565, Concurrency::safe, 0, {"nppsSumLnGetBufferSize_32f_Ctx"}},
{"nppsSumLn_64f_Ctx", &i_e454565, Concurrency::safe, 0, {"nppsSumLnGetBufferSize_64f_Ctx"}},
{"nppsSum_16s32s_Sfs_Ctx", &i_4c9de0f, Concurrency::safe, 0, {"nppsSumGetBufferSize_16s32s_Sfs_Ctx"}},
{"nppsSum_16s_Sfs_Ctx", &i_4c9de0f, Concurrency::safe, 0, {"nppsSumGetBufferSize_16s_Sfs_Ctx"}},
{"nppsSum_16sc32sc_Sfs_Ctx", &i_4c9de0f, Concurrency::safe, 0, {"nppsSumGetBufferSize_16sc32sc_Sfs_Ctx"}},
{"nppsSum_16sc_Sfs_Ctx", &i_4c9de0f, Concurrency::safe, 0, {"nppsSumGetBufferSize_16sc_Sfs_Ctx"}},
{"nppsSum_32f_Ctx", &i_e3687f5, Concurrency::safe, 0, {"nppsSumGetBufferSize_32f_Ctx"}},
{"nppsSum_32fc_Ctx", &i_e3687f5, Concurrency::safe, 0, {"nppsSumGetBufferSize_32fc_Ctx"}},
{"nppsSum_32s_Sfs_Ctx", &i_4c9de0f, Concurrency::safe, 0, {"nppsSumGetBufferSize_32s_Sfs_Ctx"}},
{"nppsSum_64f_Ctx", &i_e3687f5, Concurrency::safe, 0, {"nppsSumGetBufferSize_64f_Ctx"}},
{"nppsSum_64fc_Ctx", &i_e3687f5, Concurrency::safe, 0, {"nppsSumGetBufferSize_64fc_Ctx"}},
{"nppsThreshold_16s_Ctx", &i_7e75f66, Concurrency::safe, 0},
{"nppsThreshold_16s_I_Ctx", &i_b78a13e, Concurrency::safe, 0},
{"nppsThreshold_16sc_Ctx", &i_7e75f66, Concurrency::safe, 0},
{"nppsThreshold_16sc_I_Ctx", &i_b78a13e, Concurrency::safe, 0},
{"nppsThreshold_32f_Ctx", &i_7e75f66, Concurrency::safe, 0},
{"nppsThreshold_32f_I_Ctx", &i_b78a13e, Concurrency::safe, 0},
{"nppsThreshold_32fc_Ctx", &i_7e75f66, Concurrency::safe, 0},
{"nppsThreshold_32fc_I_Ctx", &i_b78a13e, Concurrency::safe, 0},
{"nppsThreshold_64f_Ctx", &i_7e75f66, Concurrency::safe, 0},
{"nppsThreshold_64f_I_Ctx", &i_b78a13e, Concurrency::safe, 0},
{"nppsThreshold_64fc_Ctx", &i_7e75f66, Concurrency::safe, 0},
{"nppsThreshold_64fc_I_Ctx", &i_b78a13e, Concurrency::safe, 0},
{"nppsThreshold_GTVal_16s_Ctx", &i_d6e36bc, Concurrency::safe, 0},
{"nppsThreshold_GTVal_16s_I_Ctx", &i_b519ac5, Concurrency::safe, 0},
{"nppsThreshold_GTVal_16sc_Ctx", &i_d6e36bc, Concurrency::safe, 0},
{"nppsThreshold_GTVal_16sc_I_Ctx", &i_b519ac5, Concurrency::safe, 0},
{"nppsThreshold_GTVal_32f_Ctx", &i_d6e36bc, Concurrency::safe, 0},
{"nppsThreshold_GTVal_32f_I_Ctx", &i_b519ac5, Concurrency::safe, 0},
{"nppsThreshold_GTVal_32fc_Ctx", &i_d6e36bc, Concurrency::safe, 0},
{"nppsThreshold_GTVal_32fc_I_Ctx", &i_b519ac5, Concurrency::safe, 0},
{"nppsThreshold_GTVal_64f_Ctx", &i_d6e36bc, Concurrency::safe, 0},
{"nppsThreshold_GTVal_64f_I_Ctx", &i_b519ac5, Concurrency::safe, 0},
{"nppsThreshold_GTVal_64fc_Ctx", &i_d6e36bc, Concurrency::safe, 0},
{"nppsThreshold_GTVal_64fc_I_Ctx", &i_b519ac5, Concurrency::safe, 0},
{"nppsThreshold_GT_16s_Ctx", &i_933a0c0, Concurrency::safe, 0},
{"nppsThreshold_GT_16s_I_Ctx", &i_8764e4a, Concurrency::safe, 0},
{"nppsThreshold_GT_16sc_Ctx", &i_933a0c0, Concurrency::safe, 0},
{"nppsThreshold_GT_16sc_I_Ctx", &i_8764e4a, Concurrency::safe, 0},
{"nppsThreshold_GT_32f_Ctx", &i_933a0c0, Concurrency::safe, 0},
{"nppsThreshold_GT_32f_I_Ctx", &i_8764e4a, Concurrency::safe, 0},
{"nppsThreshold_GT_32fc_Ctx", &i_933a0c0, Concurrency::safe, 0},
{"nppsThreshold_GT_32fc_I_Ctx", &i_8764e4a, Concurrency::safe, 0},
{"nppsThreshold_GT_64f_Ctx", &i_933a0c0, Concurrency::safe, 0},
{"nppsThreshold_GT_64f_I_Ctx", &i_8764e4a, Concurrency::safe, 0},
{"nppsThreshold_GT_64fc_Ctx", &i_933a0c0, Concurrency::safe, 0},
{"nppsThreshold_GT_64fc_I_Ctx", &i_8764e4a, Concurrency::safe, 0},
{"nppsThreshold_LTVal_16s_Ctx", &i_2e4c7e0, Concurrency::safe, 0},
{"nppsThreshold_LTVal_16s_I_Ctx", &i_78fbafa, Concurrency::safe, 0},
{"nppsThreshold_LTVal_16sc_Ctx", &i_2e4c7e0, Concurrency::safe, 0},
{"nppsThreshold_LTVal_16sc_I_Ctx", &i_78fbafa, Concurrency::safe, 0},
{"nppsThreshold_LTVal_32f_Ctx", &i_2e4c7e0, Concurrency::safe, 0},
{"nppsThreshold_LTVal_32f_I_Ctx", &i_78fbafa, Concurrency::safe, 0},
{"nppsThreshold_LTVal_32fc_Ctx", &i_2e4c7e0, Concurrency::safe, 0},
{"nppsThreshold_LTVal_32fc_I_Ctx", &i_78fbafa, Concurrency::safe, 0},
{"nppsThreshold_LTVal_64f_Ctx", &i_2e4c7e0, Concurrency::safe, 0},
{"nppsThreshold_LTVal_64f_I_Ctx", &i_78fbafa, Concurrency::safe, 0},
{"nppsThreshold_LTVal_64fc_Ctx", &i_2e4c7e0, Concurrency::safe, 0},
{"nppsThreshold_LTVal_64fc_I_Ctx", &i_78fbafa, Concurrency::safe, 0},
{"nppsThreshold_LT_16s_Ctx", &i_894e648, Concurrency::safe, 0},
{"nppsThreshold_LT_16s_I_Ctx", &i_6f098f4, Concurrency::safe, 0},
{"nppsThreshold_LT_16sc_Ctx", &i_894e648, Concurrency::safe, 0},
{"nppsThreshold_LT_16sc_I_Ctx", &i_6f098f4, Concurrency::safe, 0},
{"nppsThreshold_LT_32f_Ctx", &i_894e648, Concurrency::safe, 0},
{"nppsThreshold_LT_32f_I_Ctx", &i_6f098f4, Concurrency::safe, 0},
{"nppsThreshold_LT_32fc_Ctx", &i_894e648, Concurrency::safe, 0},
{"nppsThreshold_LT_32fc_I_Ctx", &i_6f098f4, Concurrency::safe, 0},
{"nppsThreshold_LT_64f_Ctx", &i_894e648, Concurrency::safe, 0},
{"nppsThreshold_LT_64f_I_Ctx", &i_6f098f4, Concurrency::safe, 0},
{"nppsThreshold_LT_64fc_Ctx", &i_894e648, Concurrency::safe, 0},
{"nppsThreshold_LT_64fc_I_Ctx", &i_6f098f4, Concurrency::safe, 0},
{"nppsXorC_16u_Ctx", &i_0731645, Concurrency::safe, 0},
{"nppsXorC_16u_I_Ctx", &i_fd251ee, Concurrency::safe, 0},
{"nppsXorC_32u_Ctx", &i_0731645, Concurrency::safe, 0},
{"nppsXorC_32u_I_Ctx", &i_fd251ee, Concurrency::safe, 0},
{"nppsXorC_8u_Ctx", &i_0731645, Concurrency::safe, 0},
{"nppsXorC_8u_I_Ctx", &i_fd251ee, Concurrency::safe, 0},
{"nppsXor_16u_Ctx", &i_bb85ebf, Concurrency::safe, 0},
{"nppsXor_16u_I_Ctx", &i_99111b3, Concurrency::safe, 0},
{"nppsXor_32u_Ctx", &i_bb85ebf, Concurrency::safe, 0},
{"nppsXor_32u_I_Ctx", &i_99111b3, Concurrency::safe, 0},
{"nppsXor_8u_Ctx", &i_bb85ebf, Concurrency::safe, 0},
{"nppsXor_8u_I_Ctx", &i_99111b3, Concurrency::safe, 0},
{"nppsZeroCrossing_16s32f_Ctx", &i_c5a0f49, Concurrency::safe, 0, {"nppsZeroCrossingGetBufferSize_16s32f_Ctx"}},
{"nppsZeroCrossing_32f_Ctx", &i_c5a0f49, Concurrency::safe, 0, {"nppsZeroCrossingGetBufferSize_32f_Ctx"}},
{"nppsZero_16s_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_16sc_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_32f_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_32fc_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_32s_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_32sc_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_64f_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_64fc_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_64s_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_64sc_Ctx", &i_18d7f2a, Concurrency::safe, 0},
{"nppsZero_8u_Ctx", &i_18d7f2a, Concurrency::safe, 0},
};
