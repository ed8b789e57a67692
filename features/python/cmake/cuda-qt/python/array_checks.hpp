// A binding's checks of its arrays. They refuse and never convert: a hidden copy would be slow,
// and a copied output would be lost.
#pragma once

#include <nanobind/ndarray.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <type_traits>

namespace nb = nanobind;

namespace bindings {

using Input = nb::ndarray<nb::ro>;
using Output = nb::ndarray<>;

// A char that is a number. To nanobind, a plain char is a string.
using Char = std::conditional_t<std::is_signed_v<char>, signed char, unsigned char>;

// The types that C lacks. The library takes them as void*.
namespace element {
struct half;
struct bfloat16;
struct complex64;
} // namespace element

namespace detail {

template <typename T>
nb::dlpack::dtype dtype_of() {
  using Code = nb::dlpack::dtype_code;
  using Element = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Element, element::half>)
    return {uint8_t(Code::Float), 16, 1};
  else if constexpr (std::is_same_v<Element, element::bfloat16>)
    return {uint8_t(Code::Bfloat), 16, 1};
  else if constexpr (std::is_same_v<Element, element::complex64>)
    return {uint8_t(Code::Complex), 64, 1};
  else
    return nb::dtype<Element>();
}

inline std::string name_of(nb::dlpack::dtype dtype) {
  const char* const kinds[] = {"int", "uint", "float", "handle", "bfloat", "complex"}; // by DLPack's codes
  if (dtype == nb::dtype<bool>()) return "bool";
  return dtype.code < std::size(kinds) ? kinds[dtype.code] + std::to_string(dtype.bits) : "another type";
}

template <typename Size>
std::string shape_text(const Size* sizes, size_t count) {
  std::string text;
  for (size_t axis = 0; axis < count; ++axis) text += (axis ? ", " : "") + std::to_string(sizes[axis]);
  return "(" + text + (count == 1 ? ",)" : ")");
}

template <typename A, typename B>
bool overlap(const A& a, const B& b) {
  const auto first = reinterpret_cast<uintptr_t>(a.data()), second = reinterpret_cast<uintptr_t>(b.data());
  return std::max(first, second) < std::min(first + a.nbytes(), second + b.nbytes());
}

} // namespace detail

template <typename Array>
bool on_gpu(const Array& array) {
  const int type = array.device_type();
  return type == nb::device::cuda::value || type == nb::device::cuda_managed::value;
}

// The length of an axis. It is 0 if there are too few dimensions, which data() then reports.
template <typename Size = size_t, typename Array>
Size size_of(const Array& array, size_t axis) {
  const size_t size = axis < array.ndim() ? array.shape(axis) : 0;
  const auto most = static_cast<size_t>((std::numeric_limits<Size>::max)());
  if (size > most) throw std::invalid_argument("a size is " + std::to_string(size) + ", but its type holds at most " + std::to_string(most));
  return static_cast<Size>(size);
}

// The elements of a contiguous array of T.
template <typename T, typename Array>
T* data(const std::string& name, const Array& array) {
  const bool on_host = array.device_type() == nb::device::cpu::value || array.device_type() == nb::device::cuda_host::value;
  if (!on_host && !on_gpu(array)) throw std::invalid_argument(name + " must be on the host or on a CUDA device");
  if (array.dtype() != detail::dtype_of<T>()) {
    throw nb::type_error((name + " must be " + detail::name_of(detail::dtype_of<T>()) + ", not " + detail::name_of(array.dtype())).c_str());
  }
  int64_t stride = 1;
  for (size_t axis = array.ndim(); array.size() > 1 && axis-- > 0; stride *= array.shape_ptr()[axis]) {
    if (array.shape(axis) > 1 && array.stride(axis) != stride) throw std::invalid_argument(name + " must be contiguous, in C order");
  }
  return static_cast<T*>(array.data());
}

// The same, for an array that must have this shape.
template <typename T, typename Array>
T* data(const std::string& name, const Array& array, std::initializer_list<size_t> shape) {
  T* const elements = data<T>(name, array);
  const auto refusal = [&](const std::string& wanted) {
    return std::invalid_argument(name + " must have " + wanted + ", but its shape is " + detail::shape_text(array.shape_ptr(), array.ndim()));
  };
  if (array.ndim() != shape.size()) throw refusal(std::to_string(shape.size()) + (shape.size() == 1 ? " dimension" : " dimensions"));
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if (array.shape(axis) != shape.begin()[axis]) throw refusal("the shape " + detail::shape_text(shape.begin(), shape.size()));
  }
  return elements;
}

template <typename... Others>
void refuse_overlap(const char* name, const Output& output, const Others&... others) {
  if ((detail::overlap(output, others) || ...)) throw std::invalid_argument(std::string(name) + " must not overlap another array");
}

// The elements of an input that has the output's shape, and is the output or lies apart from it.
template <typename T>
const T* data_like(const Output& out, const std::string& name, const Input& array) {
  const T* in = data<const T>(name, array);
  if (!std::equal(array.shape_ptr(), array.shape_ptr() + array.ndim(), out.shape_ptr(), out.shape_ptr() + out.ndim())) {
    throw std::invalid_argument(name + " has another length or shape than the result");
  }
  if (in != data<T>("out", out) && detail::overlap(array, out)) {
    throw std::invalid_argument("out may be " + name + ", but must not overlap it otherwise");
  }
  return in;
}

} // namespace bindings
