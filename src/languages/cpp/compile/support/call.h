// Calls a function with arguments that the runner hands over one value at a time, so that one compiled
// listing serves every input.
#pragma once
#include <bits/stdc++.h>

extern "C" {
long long gaam_integer(int bits, int is_signed);
double gaam_real();
/** Opens a list or a text, which must have `length` items unless that is -1. */
int gaam_items(int length);
void gaam_array(void* items, size_t bytes);
}

namespace gaam {

template <class T>
concept Tuple = requires { std::tuple_size<T>::value; };

template <class T>
concept Collection = requires(T items) { items.insert(items.end(), *items.begin()); };

template <class T>
void take(T& value) {
  if constexpr (std::is_floating_point_v<T>) {
    value = gaam_real();
  } else if constexpr (std::is_integral_v<T>) {
    value = gaam_integer(std::numeric_limits<T>::digits, std::is_signed_v<T>);
  } else if constexpr (std::is_pointer_v<T>) {
    // One more than it is given, so that a string ends with a zero.
    int length = gaam_items(-1);
    auto items = new std::remove_cv_t<std::remove_pointer_t<T>>[length + 1]();
    gaam_array(items, length * sizeof *items);
    for (int at = 0; at < length; at++) take(items[at]);
    value = items;
  } else if constexpr (Tuple<T>) {
    gaam_items(std::tuple_size_v<T>);
    [&]<size_t... At>(std::index_sequence<At...>) { (take(std::get<At>(value)), ...); }(
        std::make_index_sequence<std::tuple_size_v<T>>());
  } else {
    static_assert(Collection<T>, "a parameter must be a number, a string, or a vector, pair or tuple of those");
    for (int left = gaam_items(-1); left > 0; left--) {
      typename T::value_type item{};
      take(item);
      if constexpr (requires { value.push_back(std::move(item)); }) value.push_back(std::move(item));
      else value.insert(value.end(), std::move(item));
    }
  }
}

template <size_t At, class T>
struct argument { T value; };

/** Not a `std::tuple`, which is slow to compile. */
template <class... Each>
struct arguments : Each... {};

template <int Count, class Result, class... Parameters>
auto call(Result (*function)(Parameters...)) {
  static_assert(Count == sizeof...(Parameters), "the function takes another number of arguments");
  return [&]<size_t... At>(std::index_sequence<At...>) {
    // Never destroyed, since the result may point into them.
    auto& all = *new arguments<argument<At, std::remove_cvref_t<Parameters>>...>();
    gaam_items(Count);
    (take(static_cast<argument<At, std::remove_cvref_t<Parameters>>&>(all).value), ...);
    return function(static_cast<Parameters&&>(static_cast<argument<At, std::remove_cvref_t<Parameters>>&>(all).value)...);
  }(std::index_sequence_for<Parameters...>());
}

}  // namespace gaam
