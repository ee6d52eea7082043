// What CUB has, had or gained after CUDA 13.0, and the simulator lacks. They are declared so that
// none is taken for a misspelling of a name that is here.
#pragma once

namespace cub {

#define __CUB_ABSENT(name) struct [[unsupported("prelude-cub-part")]] name;
// clang-format off
__CUB_ABSENT(BlockRadixRank) __CUB_ABSENT(BlockRadixRankMatch) __CUB_ABSENT(BlockRakingLayout)
__CUB_ABSENT(BlockRunLengthDecode) __CUB_ABSENT(BlockLoadType) __CUB_ABSENT(BlockStoreType)
__CUB_ABSENT(BlockLoadToShared) __CUB_ABSENT(DeviceSpmv) __CUB_ABSENT(DeviceTopK)
__CUB_ABSENT(DeviceFind) __CUB_ABSENT(DeviceSegmentedScan) __CUB_ABSENT(GridBarrier)
__CUB_ABSENT(GridEvenShare) __CUB_ABSENT(GridQueue) __CUB_ABSENT(TexObjInputIterator)
__CUB_ABSENT(TexRefInputIterator) __CUB_ABSENT(ScanBySegmentOp) __CUB_ABSENT(SwizzleScanOp)
__CUB_ABSENT(ThreadScanExclusive) __CUB_ABSENT(ThreadScanInclusive) __CUB_ABSENT(ThreadExit)
__CUB_ABSENT(LowerBound) __CUB_ABSENT(UpperBound) __CUB_ABSENT(MergePath) __CUB_ABSENT(MatchAny)
__CUB_ABSENT(InputValue) __CUB_ABSENT(Equals) __CUB_ABSENT(If) __CUB_ABSENT(BFE) __CUB_ABSENT(BFI)
// clang-format on
#undef __CUB_ABSENT

}  // namespace cub
