// What a warp's requests and shuffles move.
#include "scene/warp/transfers.h"

#include "analysis/trace/dataflow.h"

namespace warpwalk::scene {
namespace {

using analysis::Request;
using analysis::Trace;

bool is_load(const Request& request) { return request.kind == machine::AccessKind::Load; }

}  // namespace

Request as_compiled(Request request) {
  request.lanes = request.requesting;
  if (request.merged_width <= request.width) return request;
  request.width = request.merged_width;
  for (int64_t& offset : request.offsets) offset &= -int64_t{request.width};
  return request;
}

analysis::Offsets addresses_of(const Trace& trace, const Request& request) {
  analysis::Offsets addresses{};
  const uint32_t start = trace.arrays[request.array].shared_offset;
  machine::for_each_lane(request.lanes,
                         [&](uint32_t lane) { addresses[lane] = start + request.offsets[lane]; });
  return addresses;
}

analysis::GlobalTraffic traffic_of(const Trace& trace, const Request& request) {
  return analysis::global_request(addresses_of(trace, request), request.lanes, request.width);
}

std::map<uint32_t, uint32_t> sectors_of(const Request& request) {
  std::map<uint32_t, uint32_t> sectors;
  machine::for_each_lane(request.lanes, [&](uint32_t lane) {
    const auto offset = static_cast<uint32_t>(request.offsets[lane]);
    sectors[analysis::sector_of(offset)] |= ((1U << request.width) - 1)
                                            << (offset % analysis::kSectorBytes);
  });
  return sectors;
}

std::vector<Wavefront> wavefronts_of(const Trace& trace, const Request& request) {
  const analysis::Offsets addresses = addresses_of(trace, request);
  std::vector<Wavefront> wavefronts;
  for (const machine::LaneMask lanes :
       analysis::wavefronts_of(addresses, request.lanes, request.width, is_load(request))) {
    Wavefront& by_bank = wavefronts.emplace_back();
    machine::for_each_lane(lanes, [&](uint32_t lane) {
      for (uint32_t byte = 0; byte < request.width; byte += analysis::kBankBytes)
        by_bank[analysis::bank_of(addresses[lane] + byte)] |= 1U << lane;
    });
  }
  return wavefronts;
}

bool has_cost(const Trace& trace, const Request& request) {
  return !request.outside && trace.arrays[request.array].space != machine::Space::Constant;
}

RequestCost cost_of(const Trace& trace, const Request& written) {
  const Request request = as_compiled(written);
  if (request.lanes == 0) return {};
  if (!trace.arrays[request.array].shared()) {
    const analysis::GlobalTraffic traffic = traffic_of(trace, request);
    return {traffic.sectors, traffic.ideal_sectors};
  }
  const analysis::SharedTraffic traffic = analysis::shared_request(
      addresses_of(trace, request), request.lanes, request.width, is_load(request));
  return {traffic.wavefronts, traffic.ideal_wavefronts};
}

std::optional<analysis::Number> shuffled_value(const Trace& trace,
                                               const analysis::Statement& statement,
                                               uint32_t lane) {
  const analysis::Shuffle& shuffle = trace.shuffles[statement.shuffle];
  if (!machine::has_lane(shuffle.lanes, lane)) return std::nullopt;
  const analysis::Dataflow flow(trace, trace.warps[statement.warp], lane);
  const analysis::Input given = flow.inputs(shuffle.operation).at(1);  // after the mask
  if (given.definition.unset) return std::nullopt;
  return analysis::Number{given.type, given.definition.bits};
}

}  // namespace warpwalk::scene
