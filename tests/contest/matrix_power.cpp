#include <bits/stdc++.h>
using namespace std;
constexpr int MOD = 1'000'000'007;

template <class T, int N>
struct Matrix {
    array<array<T, N>, N> cell{};
    Matrix operator*(const Matrix& other) const {
        Matrix product;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                for (int k = 0; k < N; k++) (product.cell[i][j] += cell[i][k] * other.cell[k][j]) %= MOD;
        SHOW(product.cell); SHOW(other.cell);
        return product;
    }
};

template <class T>
T power(T base, unsigned long long exponent, T result) {
    for (; exponent; exponent >>= 1, base = base * base)
        if (exponent & 1) result = result * base;
    return result;
}

int main() {
    Matrix<long long, 2> step, identity;
    step.cell = {{{1, 1}, {1, 0}}};
    identity.cell[0][0] = identity.cell[1][1] = 1;
    auto result = power(step, 1000000000000000000ULL, identity);
    SHOW(result.cell); SHOW(MOD);
    cout << result.cell[0][1] << ' ' << power(3, 5, 1) << ' ' << power(0.5, 3, 1.0) << '\n';
}
