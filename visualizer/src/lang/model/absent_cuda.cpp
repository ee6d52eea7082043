// A family of which the prelude has nothing is listed by its prefix. In any other, a name that is
// not listed may be misspelt, so those that lie close to one of the prelude's stand here in full.
#include "lang/model/absent_cuda.h"

#include <array>

#include "lang/name_list.h"

namespace warpwalk::lang::cxx {
namespace {

struct AbsentPart {
  text::Id reason;
  std::string_view names;  // as is_listed takes them
};

// The first row that fits decides.
constexpr auto kAbsentParts = std::to_array<AbsentPart>({
    {text::Id("absent-clusters"),
     "cudaCluster* cudaFuncAttributeCluster* cudaFuncAttributeRequiredCluster* "
     "cudaFuncAttributeNonPortable* cudaLaunchAttributeCluster* "
     "cudaLaunchAttributePreferredCluster* cudaKernelNodeAttributeCluster* "
     "cudaOccupancyMax*Clusters cudaOccupancyMax*ClusterSize __cluster* __threadfence_cluster "
     "__isClusterShared __isCtaShared cooperative_groups::this_cluster "
     "cooperative_groups::cluster_group "},
    {text::Id("absent-modules"),
     "cuModule* cuLibrary* cuLink* cuKernel* cuFunc* cuLaunch* cuOccupancy* cuGetProcAddress "
     "CUjit* CUlibrary* CUkernel CUlink* CU_JIT_* CU_FUNC_* CU_LAUNCH_* cudaLibrary* cudaJit* "
     "cudaKernel_t cudaFunction_t cudaGetKernel cudaGetFuncBySymbol "
     "cudaKernelSetAttributeForDevice cudaFuncGetName cudaFuncGetParamInfo "
     "cudaGetDriverEntryPoint* cudaDriverEntryPoint* "},
    {text::Id("absent-processes"),
     "cudaIpc* cuIpc* CUipc* cudaMemPoolExport* cudaMemPoolImport* cudaMemPoolPtrExportData "
     "cudaMemFabric* cudaMemHandleTypeFabric cudaMemHandleTypeWin32Kmt CUDA_IPC_* "},
    {text::Id("absent-graphics"),
     "cudaGraphics* cuGraphics* CUgraphics* cudaGL* cudaD3D* cudaExternal* cudaImportExternal* "
     "cudaDestroyExternal* cuda*ExternalSemaphoresAsync cudaGraphAddExternal* "
     "cudaGraphExecExternal* cudaGraphExternal* CUDA_EXTERNAL_* CUDA_NVSCISYNC_* "},
    {text::Id("absent-devices"),
     "cudaMemcpy3DPeer* cudaLaunchCooperativeKernelMultiDevice cudaLaunchParams "
     "cudaDevAttrCooperativeMultiDeviceLaunch cuMemcpyPeer* cuCtx*PeerAccess cuMulticast* "
     "cooperative_groups::this_multi_grid cooperative_groups::multi_grid_group "
     "CUDA_COOPERATIVE_LAUNCH_MULTI_* "},
    {text::Id("absent-migration"),
     "cudaMemRange* cudaMemDiscard* cudaMemPrefetchBatchAsync cudaMemAllocationTypeManaged "},
    {text::Id("absent-virtual-memory"),
     "cuMemAddress* cuMemCreate cuMemMap* cuMemUnmap cuMemRelease cuMemSetAccess "
     "cuMemGetAllocation* CUmemGenericAllocationHandle CUmemAllocation* CUmemAccess* "
     "CU_MEM_ALLOC* CU_DEVICE_ATTRIBUTE_VIRTUAL_* "},
    {text::Id("absent-tensor-maps"), "cuTensorMap* CUtensorMap* CU_TENSOR_MAP_* "},
    {text::Id("absent-green-contexts"),
     "cuGreenCtx* CUgreenCtx* CUdevResource* cuDevResource* cuDevSm* "},
    {text::Id("absent-driver"),
     "cuArray* cuCtx* cuDevice* cuEvent* cuGraph* cuMem* cuPointer* cuStream* cuSurf* cuTex* "
     "CU_* CUDA_ERROR_* CUDA_*_PARAMS CUDA_*_DESC CUDA_ARRAY* CUDA_MEMCPY* "
     "cuThreadExchangeStreamCaptureMode CUDA_GRAPH_* CUDA_POINTER_* CUa* CUc* CUd* CUe* CUf* "
     "CUg* CUk* CUl* CUm* CUo* CUp* CUr* CUs* CUt* CUu* CUDA_*_v1 CUDA_*_v2 CUDA_*_v3 "
     "CUDA_*_st CUDAlog* CUCoredump* CUGPUDirect* "},
    {text::Id("absent-device-graphs"),
     "cudaStreamGraph* cudaGetCurrentGraphExec cudaGraphDeviceNode_t cudaGraphKernelNodeField* "
     "cudaGraphKernelNodeUpdate* cudaGraphKernelNodeSetEnabled cudaGraphKernelNodeSetGridDim "
     "cudaGraphKernelNodeSetParam cuda*DeviceUpdatableKernelNode "},
    {text::Id("absent-launch-by-hand"),
     "cudaConfigureCall cudaSetupArgument cudaLaunch cudaLaunchDevice* cudaGetParameterBuffer* "},
    {text::Id("absent-barriers"), "__mbarrier_* __barrier_sync* __pipeline_arrive_on "},
    {text::Id("absent-packed-integers"), "__v*2 __v*4 __vi* "},
    {text::Id("absent-rare"),
     "cudaUserObject* cudaGraph*UserObject cudaGraphUserObjectMove cudaGraphMem*AttributeType "
     "cudaGraphMemAttr* cudaDevice*GraphMemAttribute cudaGraphKernelNodeCopyAttributes "
     "cudaMem*MemPool cudaMem*BatchAsync cudaLogs* cuda*MemSyncDomain cuda*MemSyncDomainMap "
     "cudaLaunchAttribute*Event cudaDevAttrReserved* cudaErrorCdp* cudaErrorMps* "
     "cudaErrorProfiler* cuda*_st cuda*_enum cuda*_ptsz cuda*_v2 cuda*_v3 __nv_atomic_* "
     "__NV_ATOMIC_* __NV_THREAD_SCOPE_* cudaDevAttrMpsEnabled cudaDevAttrGpuPci* "
     "cudaBindSurfaceToArray cudaChannelFormatKindNV12 cudaFuncAttributeMax "
     "cudaMemAllocationTypeMax cudaMipmappedArray cudaOffset3D cudaRoundMode "
     "cudaStreamSetFlags __nv_half_raw __nv_fp4* __nv_fp6* __NV_E2M* __NV_E3M2 "
     "CUDA_EMULATION_* syncthreads_and syncthreads_or syncthreads_count "},
});

}  // namespace

std::optional<text::Id> why_absent_from_cuda(std::string_view name) {
  for (const AbsentPart& part : kAbsentParts) {
    if (is_listed(name, part.names)) return part.reason;
  }
  return std::nullopt;
}

}  // namespace warpwalk::lang::cxx
