// NVTX labels a profiler's timeline. With no profiler attached it does nothing, as here.
#pragma once

#define NVTX_VERSION 3
#define NVTX_SUCCESS 0
#define NVTX_NO_PUSH_POP_TRACKING (-2)
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))
#define NVTX_RESOURCE_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxResourceAttributes_t))

enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB };
enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN,
  NVTX_MESSAGE_TYPE_ASCII,
  NVTX_MESSAGE_TYPE_UNICODE,
  NVTX_MESSAGE_TYPE_REGISTERED
};
enum nvtxPayloadType_t {
  NVTX_PAYLOAD_UNKNOWN,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  NVTX_PAYLOAD_TYPE_INT64,
  NVTX_PAYLOAD_TYPE_DOUBLE,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  NVTX_PAYLOAD_TYPE_INT32,
  NVTX_PAYLOAD_TYPE_FLOAT
};
enum nvtxResourceGenericType_t {
  NVTX_RESOURCE_TYPE_UNKNOWN,
  NVTX_RESOURCE_TYPE_GENERIC_POINTER = 0x10001,
  NVTX_RESOURCE_TYPE_GENERIC_HANDLE
};

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st nvtxDomainRegistration, *nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st nvtxStringRegistration, *nvtxStringHandle_t;
typedef struct nvtxResourceHandle* nvtxResourceHandle_t;

union nvtxMessageValue_t {
  const char* ascii;
  nvtxStringHandle_t registered;
};

struct nvtxEventAttributes_t {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union payload_t {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
};

struct nvtxResourceAttributes_t {
  uint16_t version;
  uint16_t size;
  int32_t identifierType;
  union identifier_t {
    const void* pValue;
    uint64_t ullValue;
  } identifier;
  int32_t messageType;
  nvtxMessageValue_t message;
};

// A call that takes text has two names. One that concerns an event has a twin for domains.
#define __NVTX_CALL(name, result, ...) \
  __host__ inline auto nvtx##name(__VA_ARGS__) { return result; }
#define __NVTX_TEXT_CALL(name, ...) __NVTX_CALL(name, __VA_ARGS__) __NVTX_CALL(name##A, __VA_ARGS__)
#define __NVTX_EVENT_CALL(name, result)                       \
  __NVTX_TEXT_CALL(name, result, const char*)                 \
  __NVTX_CALL(name##Ex, result, const nvtxEventAttributes_t*) \
  __NVTX_CALL(Domain##name##Ex, result, nvtxDomainHandle_t, const nvtxEventAttributes_t*)
__NVTX_EVENT_CALL(Mark, )
__NVTX_EVENT_CALL(RangePush, NVTX_NO_PUSH_POP_TRACKING)
__NVTX_EVENT_CALL(RangeStart, nvtxRangeId_t())
__NVTX_CALL(RangePop, NVTX_NO_PUSH_POP_TRACKING, void)
__NVTX_CALL(RangeEnd, , nvtxRangeId_t)
__NVTX_CALL(Initialize, , const void*)
__NVTX_CALL(DomainRangePop, NVTX_NO_PUSH_POP_TRACKING, nvtxDomainHandle_t)
__NVTX_CALL(DomainRangeEnd, , nvtxDomainHandle_t, nvtxRangeId_t)
__NVTX_CALL(DomainDestroy, , nvtxDomainHandle_t)
__NVTX_CALL(DomainResourceCreate, nvtxResourceHandle_t(), nvtxDomainHandle_t,
            nvtxResourceAttributes_t*)
__NVTX_CALL(DomainResourceDestroy, , nvtxResourceHandle_t)
__NVTX_TEXT_CALL(DomainCreate, nvtxDomainHandle_t(), const char*)
__NVTX_TEXT_CALL(DomainRegisterString, nvtxStringHandle_t(), nvtxDomainHandle_t, const char*)
__NVTX_TEXT_CALL(DomainNameCategory, , nvtxDomainHandle_t, uint32_t, const char*)
__NVTX_TEXT_CALL(NameCategory, , uint32_t, const char*)
__NVTX_TEXT_CALL(NameOsThread, , uint32_t, const char*)
__NVTX_TEXT_CALL(NameCudaDevice, , int, const char*)
__NVTX_TEXT_CALL(NameCudaStream, , cudaStream_t, const char*)
__NVTX_TEXT_CALL(NameCudaEvent, , cudaEvent_t, const char*)
