#include <bits/stdc++.h>
#include <sys/stat.h>
#include <unistd.h>
using namespace std;
int main() {
    struct stat info; fstat(0, &info);
    fseek(stdin, 0, SEEK_END); cout << info.st_size << ' ' << ftell(stdin) << '\n'; rewind(stdin);
    int a, b; long c; unsigned long long d; char op; string word, rest; double x;
    cin >> a >> op >> b; scanf("%ld", &c); cin >> d >> x;
    cout << a << op << b << ' ' << c << ' ' << d << ' ' << x << ' ' << cin.peek() << '\n';
    cin >> ws; cin.get(); cin.unget(); cin >> word; cin.ignore(); getline(cin, rest);
    cout << word << '|' << rest << '\n';
    cin >> hex >> a >> dec; cout << a << '\n';
    cin >> a; cout << a << cin.fail() << '\n'; cin.clear();
    cin >> a; cout << a << cin.fail() << '\n'; cin.clear(); cin >> word;
    istringstream in("12 -99999999999"); in >> a >> b; cout << a << ' ' << b << in.fail() << '\n';
    while (cin >> c) cout << c << '\n';
    cout << cin.eof() << '\n';
}
