// NVTX with no profiler attached.
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCudaRt.h>

#include <cstdio>

#define SHOW(...) printf("%s: %lld\n", #__VA_ARGS__, (long long)(__VA_ARGS__))

int main() {
  nvtxInitialize(nullptr);
  const nvtxDomainHandle_t domain = nvtxDomainCreateA("course");
  const nvtxStringHandle_t text = nvtxDomainRegisterStringA(domain, "step");
  SHOW(domain); SHOW(text); SHOW(nvtxDomainCreate("other")); SHOW(nvtxDomainRegisterString(domain, "a"));

  nvtxEventAttributes_t event = {0};
  event.version = NVTX_VERSION;
  event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.category = 2;
  event.colorType = NVTX_COLOR_ARGB;
  event.color = 0xff00ff00;
  event.payloadType = NVTX_PAYLOAD_TYPE_FLOAT;
  event.payload.fValue = 1.5f;
  event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
  event.message.registered = text;
  SHOW(event.version); SHOW(event.size); SHOW(event.colorType); SHOW(event.payloadType);
  SHOW(event.messageType); SHOW(NVTX_MESSAGE_TYPE_ASCII); SHOW(NVTX_PAYLOAD_TYPE_UNSIGNED_INT64);
  SHOW(NVTX_PAYLOAD_TYPE_INT64); SHOW(NVTX_PAYLOAD_TYPE_DOUBLE); SHOW(NVTX_PAYLOAD_TYPE_INT32);
  SHOW(NVTX_PAYLOAD_TYPE_UNSIGNED_INT32); SHOW(NVTX_NO_PUSH_POP_TRACKING); SHOW(NVTX_SUCCESS);

  SHOW(nvtxRangePush("a")); SHOW(nvtxRangePushA("b")); SHOW(nvtxRangePushEx(&event));
  SHOW(nvtxRangePop()); SHOW(nvtxDomainRangePushEx(domain, &event)); SHOW(nvtxDomainRangePop(domain));
  SHOW(nvtxRangeStart("a")); SHOW(nvtxRangeStartA("b")); SHOW(nvtxRangeStartEx(&event));
  const nvtxRangeId_t range = nvtxDomainRangeStartEx(domain, &event);
  SHOW(range);
  nvtxRangeEnd(range); nvtxDomainRangeEnd(domain, range);
  nvtxMark("a"); nvtxMarkA("b"); nvtxMarkEx(&event); nvtxDomainMarkEx(domain, &event);
  nvtxNameCategory(1, "a"); nvtxNameCategoryA(2, "b");
  nvtxDomainNameCategory(domain, 1, "a"); nvtxDomainNameCategoryA(domain, 2, "b");
  nvtxNameOsThread(1, "a"); nvtxNameOsThreadA(1, "b");
  nvtxNameCudaDevice(0, "a"); nvtxNameCudaDeviceA(0, "b");
  nvtxNameCudaStream(nullptr, "a"); nvtxNameCudaStreamA(nullptr, "b");
  nvtxNameCudaEvent(nullptr, "a"); nvtxNameCudaEventA(nullptr, "b");

  nvtxResourceAttributes_t resource = {0};
  resource.version = NVTX_VERSION;
  resource.size = NVTX_RESOURCE_ATTRIB_STRUCT_SIZE;
  resource.identifierType = NVTX_RESOURCE_TYPE_GENERIC_POINTER;
  resource.identifier.pValue = &event;
  resource.message.ascii = "event";
  const nvtxResourceHandle_t handle = nvtxDomainResourceCreate(domain, &resource);
  SHOW(resource.size); SHOW(resource.identifierType); SHOW(NVTX_RESOURCE_TYPE_GENERIC_HANDLE); SHOW(handle);
  nvtxDomainResourceDestroy(handle);
  nvtxDomainDestroy(domain);
}
