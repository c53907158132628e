// SHOW(x) prints a variable as the program itself sees it, through the library's public interface. It
// shares nothing with the recorder, whose decoded state the tests compare with what it prints.
#include <bits/stdc++.h>

namespace probe {

struct Anything {
  template <class T>
  operator T() const;
};

template <class Adaptor>
const auto& inside(const Adaptor& adaptor) {
  struct Opener : Adaptor {
    static const auto& of(const Adaptor& a) { return a.*&Opener::c; }
  };
  return Opener::of(adaptor);
}

template <class T>
std::string text(const T& value);

template <class... Parts>
std::string parts(const Parts&... values) {
  std::string joined;
  ((joined += (joined.empty() ? "" : ", ") + text(values)), ...);
  return "(" + joined + ")";
}

template <class T>
std::string text(const T& value) {
  using std::is_same_v, std::string;
  if constexpr (is_same_v<T, bool>) return value ? "true" : "false";
  else if constexpr (is_same_v<T, char>) return value ? string{'\'', value, '\''} : "'\\0'";
  else if constexpr (is_same_v<T, string>) return '"' + value + '"';
  else if constexpr (is_same_v<T, __int128>)
    return value < 0 ? "-" + text(-value) : (value > 9 ? text(value / 10) : "") + char('0' + value % 10);
  else if constexpr (std::is_integral_v<T>) return std::to_string(value);
  else if constexpr (std::is_floating_point_v<T>) {
    char digits[40];
    snprintf(digits, sizeof digits, "%.10g", double(value));
    return digits;
  } else if constexpr (std::is_pointer_v<T>) return value ? text(*value) : "nullptr";
  else if constexpr (requires { value.has_value(); }) return value ? text(*value) : "nullopt";
  else if constexpr (requires { typename T::element_type; }) return text(value.get());
  else if constexpr (requires { typename T::container_type; }) return text(inside(value));
  else if constexpr (requires { value.to_ullong(); }) {
    std::vector<int> bits;
    for (size_t i = 0; i < value.size(); i++) bits.push_back(value[i]);
    return text(bits);
  } else if constexpr (requires { std::begin(value); }) {
    string joined;
    for (const auto& item : value) {
      if (!joined.empty()) joined += ", ";
      if constexpr (requires { typename T::mapped_type; }) joined += text(item.first) + ": " + text(item.second);
      else if constexpr (is_same_v<T, std::vector<bool>>) joined += text(bool(item));
      else joined += text(item);
    }
    if constexpr (requires { typename T::key_type; }) return "{" + joined + "}";
    else return "[" + joined + "]";
  } else if constexpr (requires { std::tuple_size<T>::value; })
    return std::apply([](const auto&... each) { return parts(each...); }, value);
  else if constexpr (requires { T{Anything(), Anything(), Anything()}; }) {
    const auto& [a, b, c] = value;
    return parts(a, b, c);
  } else {
    const auto& [a, b] = value;
    return parts(a, b);
  }
}

inline void show(const char* name, const std::string& shown) { printf("#%s=%s\n", name, shown.c_str()); }

}  // namespace probe

#define SHOW(x) probe::show(#x, probe::text(x))
