// Linked into a program that runs at full speed. The library comes with these compiled, but not optimised.
#include <algorithm>
#include <string>

namespace std {
inline namespace __2 {

template class basic_string<char>;

template <class Less, class Iterator>
void __sort(Iterator first, Iterator last, Less) {
  ranges::less less;
  if (first != last) __introsort<_ClassicAlgPolicy, ranges::less&, Iterator, true>(first, last, less, 2 * __bit_log2(size_t(last - first)));
}

#define GAAM_SORT(Item) template void __sort<__less<Item>&, Item*>(Item*, Item*, __less<Item>&);
GAAM_SORT(char) GAAM_SORT(int) GAAM_SORT(unsigned) GAAM_SORT(long long) GAAM_SORT(unsigned long long) GAAM_SORT(double)

}  // namespace __2
}  // namespace std
