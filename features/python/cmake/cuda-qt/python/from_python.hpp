// Turns Python's objects into a binding's arguments.
#pragma once

#include <cuda_runtime_api.h>

#include "array_checks.hpp"

namespace bindings::detail {

// DLPackExchangeAPI, of DLPack's major version 1. With it, a tensor's memory and stream cost no
// call into Python. PyTorch has it from 2.10.
struct ExchangeApi {
  uint32_t major, minor;
  const ExchangeApi* older;
  void* unused[3];
  int (*describe)(void* tensor, nb::dlpack::dltensor* description);
  int (*current_stream)(int32_t device_type, int32_t device, void** stream);
};

// Null if the object's library does not have it.
inline const ExchangeApi* exchange_api_of(nb::handle object) {
  static nb::handle last_type; // with a reference of its own, so that no other type gets its address
  static const ExchangeApi* last_api = nullptr;
  if (PyCapsule_CheckExact(object.ptr())) return nullptr;
  if (object.type().is(last_type)) return last_api;

  const char* const capsule_name = "dlpack_exchange_api";
  const nb::object capsule = nb::getattr(object.type(), "__dlpack_c_exchange_api__", nb::none());
  const bool is_there = PyCapsule_IsValid(capsule.ptr(), capsule_name);
  auto* api = static_cast<const ExchangeApi*>(is_there ? PyCapsule_GetPointer(capsule.ptr(), capsule_name) : nullptr);
  while (api && api->major != 1) api = api->older;
  last_type.dec_ref();
  last_type = object.type().inc_ref();
  return last_api = api && api->describe ? api : nullptr;
}

inline nb::dlpack::dltensor describe(const ExchangeApi& api, nb::handle tensor) {
  nb::dlpack::dltensor description;
  if (api.describe(tensor.ptr(), &description) != 0) throw nb::python_error();
  return description;
}

// The tensors' current stream. It is None unless they have an ExchangeApi, and all are on the host or all on the current GPU.
inline nb::object stream_if_current(const nb::tuple& tensors) {
  const ExchangeApi* api = nullptr;
  nb::dlpack::device device;
  for (const nb::handle tensor : tensors) {
    const bool is_first = !api;
    api = exchange_api_of(tensor);
    if (!api) return nb::none();
    const nb::dlpack::device own = describe(*api, tensor).device;
    if (is_first) device = own;
    if (own.device_type != device.device_type || own.device_id != device.device_id) return nb::none();
  }
  if (!api) return nb::none();
  if (device.device_type != nb::device::cuda::value) return nb::int_(0);
  if (int current = 0; cudaGetDevice(&current) != cudaSuccess || current != device.device_id) return nb::none();
  void* stream = nullptr;
  if (api->current_stream(device.device_type, device.device_id, &stream) != 0) throw nb::python_error();
  return nb::int_(reinterpret_cast<uintptr_t>(stream));
}

template <typename T>
constexpr bool is_array = std::is_same_v<T, Input> || std::is_same_v<T, Output>;
template <typename T>
constexpr bool is_number = std::is_arithmetic_v<T> && !std::is_same_v<T, char>;

// Arrays and numbers arrive as Python's objects, for from_python. nanobind converts the rest.
template <typename T>
using Passed = std::conditional_t<is_array<std::decay_t<T>> || is_number<std::decay_t<T>>, nb::handle, T>;

template <typename T>
std::string description_of() {
  if constexpr (is_array<T>)
    return "an array of numbers";
  else if constexpr (std::is_same_v<T, bool>)
    return "True or False";
  else if constexpr (std::is_floating_point_v<T>)
    return "a number";
  else
    return "a whole number from " + std::to_string((std::numeric_limits<T>::min)()) + " to " + std::to_string((std::numeric_limits<T>::max)());
}

template <typename T>
T converted(nb::handle object) {
  if constexpr (is_array<T>) {
    if (const ExchangeApi* const api = exchange_api_of(object)) {
      const nb::dlpack::dltensor tensor = describe(*api, object);
      const bool is_complex = tensor.dtype.code == uint8_t(nb::dlpack::dtype_code::Complex);
      if (is_complex && nb::hasattr(object, "is_conj") && nb::cast<bool>(object.attr("is_conj")())) { // DLPack cannot say so
        throw std::invalid_argument("a sign would be lost: pass tensor.resolve_conj()");
      }
      return T(static_cast<char*>(tensor.data) + tensor.byte_offset, size_t(tensor.ndim), reinterpret_cast<const size_t*>(tensor.shape),
               object, tensor.strides, tensor.dtype, tensor.device.device_type, tensor.device.device_id);
    }
  }
  T value{};
  if (nb::try_cast(object, value)) return value;
  throw nb::type_error(("expected " + description_of<T>() + ", not " + nb::repr(object).c_str()).c_str());
}

template <typename T>
decltype(auto) from_python(std::remove_reference_t<Passed<T>>& passed) {
  if constexpr (std::is_same_v<Passed<T>, T>)
    return passed;
  else
    return converted<std::decay_t<T>>(passed);
}

} // namespace bindings::detail
