; ModuleID = 'listing.cpp'
source_filename = "listing.cpp"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-wasip1"

%struct.Node = type { i32, ptr }
%class.anon = type { ptr }

$_Z5twiceIiET_S0_ = comdat any

@table = hidden global [3 x [4 x i64]] zeroinitializer, align 16, !dbg !0
@__const.main.last = private unnamed_addr constant %struct.Node { i32 2, ptr null }, align 4
@.src = private unnamed_addr constant [12 x i8] c"listing.cpp\00", align 1
@0 = private unnamed_addr constant { i16, i16, [7 x i8] } { i16 -1, i16 0, [7 x i8] c"'Node'\00" }
@1 = private unnamed_addr global { { ptr, i32, i32 }, ptr, i8, i8 } { { ptr, i32, i32 } { ptr @.src, i32 10, i32 35 }, ptr @0, i8 1, i8 3 }
@2 = private unnamed_addr constant { i16, i16, [6 x i8] } { i16 0, i16 11, [6 x i8] c"'int'\00" }
@3 = private unnamed_addr global { { ptr, i32, i32 }, ptr, i8, i8 } { { ptr, i32, i32 } { ptr @.src, i32 10, i32 35 }, ptr @2, i8 1, i8 0 }
@4 = private unnamed_addr global { { ptr, i32, i32 }, ptr, i8, i8 } { { ptr, i32, i32 } { ptr @.src, i32 9, i32 42 }, ptr @0, i8 1, i8 3 }
@5 = private unnamed_addr constant { i16, i16, [9 x i8] } { i16 -1, i16 0, [9 x i8] c"'Node *'\00" }
@6 = private unnamed_addr global { { ptr, i32, i32 }, ptr, i8, i8 } { { ptr, i32, i32 } { ptr @.src, i32 9, i32 42 }, ptr @5, i8 1, i8 0 }
@7 = private unnamed_addr constant { i16, i16, [18 x i8] } { i16 -1, i16 0, [18 x i8] c"'long long[3][4]'\00" }
@8 = private unnamed_addr global { { ptr, i32, i32 }, ptr, ptr } { { ptr, i32, i32 } { ptr @.src, i32 11, i32 5 }, ptr @7, ptr @2 }
@9 = private unnamed_addr constant { i16, i16, [15 x i8] } { i16 -1, i16 0, [15 x i8] c"'long long[4]'\00" }
@10 = private unnamed_addr global { { ptr, i32, i32 }, ptr, ptr } { { ptr, i32, i32 } { ptr @.src, i32 11, i32 5 }, ptr @9, ptr @2 }
@11 = private unnamed_addr constant { i16, i16, [12 x i8] } { i16 0, i16 13, [12 x i8] c"'long long'\00" }
@12 = private unnamed_addr global { { ptr, i32, i32 }, ptr, i8, i8 } { { ptr, i32, i32 } { ptr @.src, i32 11, i32 5 }, ptr @11, i8 1, i8 1 }
@13 = private unnamed_addr constant { i16, i16, [39 x i8] } { i16 -1, i16 0, [39 x i8] c"'const (lambda at listing.cpp:8:16) *'\00" }
@14 = private unnamed_addr global { { ptr, i32, i32 }, ptr, i8, i8 } { { ptr, i32, i32 } { ptr @.src, i32 8, i32 16 }, ptr @13, i8 1, i8 4 }
@15 = private unnamed_addr global { { ptr, i32, i32 }, ptr } { { ptr, i32, i32 } { ptr @.src, i32 8, i32 42 }, ptr @2 }
@16 = private unnamed_addr constant { i16, i16, [6 x i8] } { i16 0, i16 11, [6 x i8] c"'int'\00" }
@17 = private unnamed_addr global { { ptr, i32, i32 }, ptr } { { ptr, i32, i32 } { ptr @.src, i32 3, i32 44 }, ptr @16 }

@__main_void = hidden alias i32 (), ptr @main

; Function Attrs: mustprogress noinline norecurse nounwind optnone
define hidden noundef i32 @main() #0 !dbg !20 {
entry:
  %retval = alloca i32, align 4
  %last = alloca %struct.Node, align 4
  %first = alloca %struct.Node, align 4
  %colour = alloca i32, align 4
  %add = alloca %class.anon, align 4
  %at = alloca ptr, align 4
  store i32 0, ptr %retval, align 4
    #dbg_declare(ptr %last, !25, !DIExpression(), !31)
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %last, ptr align 4 @__const.main.last, i32 8, i1 false), !dbg !31
    #dbg_declare(ptr %first, !32, !DIExpression(), !33)
  %value = getelementptr inbounds nuw %struct.Node, ptr %first, i32 0, i32 0, !dbg !34
  store i32 1, ptr %value, align 4, !dbg !34
  %next = getelementptr inbounds nuw %struct.Node, ptr %first, i32 0, i32 1, !dbg !34
  store ptr %last, ptr %next, align 4, !dbg !34
    #dbg_declare(ptr %colour, !35, !DIExpression(), !36)
  store i32 1, ptr %colour, align 4, !dbg !36
    #dbg_declare(ptr %add, !37, !DIExpression(), !42)
  %0 = getelementptr inbounds nuw %class.anon, ptr %add, i32 0, i32 0, !dbg !43
  store ptr %first, ptr %0, align 4, !dbg !43
    #dbg_declare(ptr %at, !44, !DIExpression(), !46)
  store ptr %first, ptr %at, align 4, !dbg !46
  br label %for.cond, !dbg !47

for.cond:                                         ; preds = %cont9, %entry
  %1 = load ptr, ptr %at, align 4, !dbg !48
  %tobool = icmp ne ptr %1, null, !dbg !48
  br i1 %tobool, label %for.body, label %for.end, !dbg !50

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %colour, align 4, !dbg !51
  %tobool1 = icmp ne i32 %2, 0, !dbg !51
  br i1 %tobool1, label %if.then, label %if.end, !dbg !51

if.then:                                          ; preds = %for.body
  %3 = load ptr, ptr %at, align 4, !dbg !53
  %4 = icmp ne ptr %3, null, !dbg !54, !nosanitize !24
  br i1 %4, label %cont, label %handler.type_mismatch, !dbg !54, !prof !55, !nosanitize !24

handler.type_mismatch:                            ; preds = %if.then
  %5 = ptrtoint ptr %3 to i32, !dbg !54, !nosanitize !24
  call void @__ubsan_handle_type_mismatch_v1_abort(ptr @1, i32 %5) #5, !dbg !54, !nosanitize !24
  unreachable, !dbg !54, !nosanitize !24

cont:                                             ; preds = %if.then
  %value2 = getelementptr inbounds nuw %struct.Node, ptr %3, i32 0, i32 0, !dbg !54
  %6 = icmp ne ptr %value2, null, !dbg !54, !nosanitize !24
  br i1 %6, label %cont4, label %handler.type_mismatch3, !dbg !54, !prof !55, !nosanitize !24

handler.type_mismatch3:                           ; preds = %cont
  %7 = ptrtoint ptr %value2 to i32, !dbg !54, !nosanitize !24
  call void @__ubsan_handle_type_mismatch_v1_abort(ptr @3, i32 %7) #5, !dbg !54, !nosanitize !24
  unreachable, !dbg !54, !nosanitize !24

cont4:                                            ; preds = %cont
  %8 = load i32, ptr %value2, align 4, !dbg !54
  %call = call noundef i32 @_Z5twiceIiET_S0_(i32 noundef %8), !dbg !56
  call void @"_ZZ4mainENK3$_0clEi"(ptr noundef nonnull align 4 dereferenceable(4) %add, i32 noundef %call), !dbg !57
  br label %if.end, !dbg !57

if.end:                                           ; preds = %cont4, %for.body
  br label %for.inc, !dbg !51

for.inc:                                          ; preds = %if.end
  %9 = load ptr, ptr %at, align 4, !dbg !58
  %10 = icmp ne ptr %9, null, !dbg !59, !nosanitize !24
  br i1 %10, label %cont6, label %handler.type_mismatch5, !dbg !59, !prof !55, !nosanitize !24

handler.type_mismatch5:                           ; preds = %for.inc
  %11 = ptrtoint ptr %9 to i32, !dbg !59, !nosanitize !24
  call void @__ubsan_handle_type_mismatch_v1_abort(ptr @4, i32 %11) #5, !dbg !59, !nosanitize !24
  unreachable, !dbg !59, !nosanitize !24

cont6:                                            ; preds = %for.inc
  %next7 = getelementptr inbounds nuw %struct.Node, ptr %9, i32 0, i32 1, !dbg !59
  %12 = icmp ne ptr %next7, null, !dbg !59, !nosanitize !24
  br i1 %12, label %cont9, label %handler.type_mismatch8, !dbg !59, !prof !55, !nosanitize !24

handler.type_mismatch8:                           ; preds = %cont6
  %13 = ptrtoint ptr %next7 to i32, !dbg !59, !nosanitize !24
  call void @__ubsan_handle_type_mismatch_v1_abort(ptr @6, i32 %13) #5, !dbg !59, !nosanitize !24
  unreachable, !dbg !59, !nosanitize !24

cont9:                                            ; preds = %cont6
  %14 = load ptr, ptr %next7, align 4, !dbg !59
  store ptr %14, ptr %at, align 4, !dbg !60
  br label %for.cond, !dbg !61, !llvm.loop !62

for.end:                                          ; preds = %for.cond
  %value10 = getelementptr inbounds nuw %struct.Node, ptr %first, i32 0, i32 0, !dbg !65
  %15 = load i32, ptr %value10, align 4, !dbg !65
  %conv = sext i32 %15 to i64, !dbg !66
  br i1 true, label %cont11, label %handler.out_of_bounds, !dbg !67, !prof !55, !nosanitize !24

handler.out_of_bounds:                            ; preds = %for.end
  call void @__ubsan_handle_out_of_bounds_abort(ptr @8, i32 1) #5, !dbg !67, !nosanitize !24
  unreachable, !dbg !67, !nosanitize !24

cont11:                                           ; preds = %for.end
  br i1 true, label %cont13, label %handler.out_of_bounds12, !dbg !67, !prof !55, !nosanitize !24

handler.out_of_bounds12:                          ; preds = %cont11
  call void @__ubsan_handle_out_of_bounds_abort(ptr @10, i32 2) #5, !dbg !67, !nosanitize !24
  unreachable, !dbg !67, !nosanitize !24

cont13:                                           ; preds = %cont11
  %16 = icmp ne ptr getelementptr inbounds ([4 x i64], ptr getelementptr inbounds ([3 x [4 x i64]], ptr @table, i32 0, i32 1), i32 0, i32 2), null, !dbg !67, !nosanitize !24
  br i1 %16, label %cont15, label %handler.type_mismatch14, !dbg !67, !prof !55, !nosanitize !24

handler.type_mismatch14:                          ; preds = %cont13
  call void @__ubsan_handle_type_mismatch_v1_abort(ptr @12, i32 ptrtoint (ptr getelementptr inbounds ([4 x i64], ptr getelementptr inbounds ([3 x [4 x i64]], ptr @table, i32 0, i32 1), i32 0, i32 2) to i32)) #5, !dbg !67, !nosanitize !24
  unreachable, !dbg !67, !nosanitize !24

cont15:                                           ; preds = %cont13
  store i64 %conv, ptr getelementptr inbounds ([4 x i64], ptr getelementptr inbounds ([3 x [4 x i64]], ptr @table, i32 0, i32 1), i32 0, i32 2), align 16, !dbg !67
  %17 = load i32, ptr %retval, align 4, !dbg !68
  ret i32 %17, !dbg !68
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: mustprogress noinline nounwind optnone
define internal void @"_ZZ4mainENK3$_0clEi"(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %by) #2 !dbg !69 {
entry:
  %this.addr = alloca ptr, align 4
  %by.addr = alloca i32, align 4
  store ptr %this, ptr %this.addr, align 4
    #dbg_declare(ptr %this.addr, !75, !DIExpression(), !77)
  store i32 %by, ptr %by.addr, align 4
    #dbg_declare(ptr %by.addr, !78, !DIExpression(), !79)
  %this1 = load ptr, ptr %this.addr, align 4
  %0 = icmp ne ptr %this1, null, !nosanitize !24
  br i1 %0, label %cont, label %handler.type_mismatch, !prof !55, !nosanitize !24

handler.type_mismatch:                            ; preds = %entry
  %1 = ptrtoint ptr %this1 to i32, !nosanitize !24
  call void @__ubsan_handle_type_mismatch_v1_abort(ptr @14, i32 %1) #5, !dbg !77, !nosanitize !24
  unreachable, !dbg !77, !nosanitize !24

cont:                                             ; preds = %entry
  %2 = load i32, ptr %by.addr, align 4, !dbg !80
  %3 = getelementptr inbounds nuw %class.anon, ptr %this1, i32 0, i32 0, !dbg !81
  %4 = load ptr, ptr %3, align 4, !dbg !81, !nonnull !24, !align !82
  %value = getelementptr inbounds nuw %struct.Node, ptr %4, i32 0, i32 0, !dbg !83
  %5 = load i32, ptr %value, align 4, !dbg !84
  %6 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %5, i32 %2), !dbg !84, !nosanitize !24
  %7 = extractvalue { i32, i1 } %6, 0, !dbg !84, !nosanitize !24
  %8 = extractvalue { i32, i1 } %6, 1, !dbg !84, !nosanitize !24
  %9 = xor i1 %8, true, !dbg !84, !nosanitize !24
  br i1 %9, label %cont2, label %handler.add_overflow, !dbg !84, !prof !55, !nosanitize !24

handler.add_overflow:                             ; preds = %cont
  call void @__ubsan_handle_add_overflow_abort(ptr @15, i32 %5, i32 %2) #5, !dbg !84, !nosanitize !24
  unreachable, !dbg !84, !nosanitize !24

cont2:                                            ; preds = %cont
  store i32 %7, ptr %value, align 4, !dbg !84
  ret void, !dbg !85
}

; Function Attrs: mustprogress noinline nounwind optnone
define linkonce_odr hidden noundef i32 @_Z5twiceIiET_S0_(i32 noundef %x) #2 comdat !dbg !86 {
entry:
  %x.addr = alloca i32, align 4
  store i32 %x, ptr %x.addr, align 4
    #dbg_declare(ptr %x.addr, !91, !DIExpression(), !92)
  %0 = load i32, ptr %x.addr, align 4, !dbg !93
  %1 = load i32, ptr %x.addr, align 4, !dbg !94
  %2 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %0, i32 %1), !dbg !95, !nosanitize !24
  %3 = extractvalue { i32, i1 } %2, 0, !dbg !95, !nosanitize !24
  %4 = extractvalue { i32, i1 } %2, 1, !dbg !95, !nosanitize !24
  %5 = xor i1 %4, true, !dbg !95, !nosanitize !24
  br i1 %5, label %cont, label %handler.add_overflow, !dbg !95, !prof !55, !nosanitize !24

handler.add_overflow:                             ; preds = %entry
  call void @__ubsan_handle_add_overflow_abort(ptr @17, i32 %0, i32 %1) #5, !dbg !95, !nosanitize !24
  unreachable, !dbg !95, !nosanitize !24

cont:                                             ; preds = %entry
  ret i32 %3, !dbg !96
}

; Function Attrs: noreturn nounwind uwtable
declare void @__ubsan_handle_type_mismatch_v1_abort(ptr, i32) #3

; Function Attrs: noreturn nounwind uwtable
declare void @__ubsan_handle_out_of_bounds_abort(ptr, i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #4

; Function Attrs: noreturn nounwind uwtable
declare void @__ubsan_handle_add_overflow_abort(ptr, i32, i32) #3

attributes #0 = { mustprogress noinline norecurse nounwind optnone "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress noinline nounwind optnone "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #3 = { noreturn nounwind uwtable }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nomerge noreturn nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!16, !17, !18}
!llvm.ident = !{!19}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "table", scope: !2, file: !3, line: 4, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !10, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "listing.cpp", directory: "/")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Colour", file: !3, line: 2, baseType: !6, size: 32, elements: !7, identifier: "_ZTS6Colour")
!6 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "red", value: 0, isUnsigned: true)
!9 = !DIEnumerator(name: "black", value: 1, isUnsigned: true)
!10 = !{!0}
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 768, elements: !13)
!12 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!13 = !{!14, !15}
!14 = !DISubrange(count: 3)
!15 = !DISubrange(count: 4)
!16 = !{i32 7, !"Dwarf Version", i32 4}
!17 = !{i32 2, !"Debug Info Version", i32 3}
!18 = !{i32 1, !"wchar_size", i32 4}
!19 = !{!"clang version 22.1.6 (https://codeberg.org/YoWASP/llvm-project a8982d303c49a9e9f0ec66fd2ab6de2180f58ccc)"}
!20 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 5, type: !21, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !24)
!21 = !DISubroutineType(types: !22)
!22 = !{!23}
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !{}
!25 = !DILocalVariable(name: "last", scope: !20, file: !3, line: 6, type: !26)
!26 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !3, line: 1, size: 64, flags: DIFlagTypePassByValue, elements: !27, identifier: "_ZTS4Node")
!27 = !{!28, !29}
!28 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !26, file: !3, line: 1, baseType: !23, size: 32)
!29 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !26, file: !3, line: 1, baseType: !30, size: 32, offset: 32)
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !26, size: 32)
!31 = !DILocation(line: 6, column: 10, scope: !20)
!32 = !DILocalVariable(name: "first", scope: !20, file: !3, line: 6, type: !26)
!33 = !DILocation(line: 6, column: 28, scope: !20)
!34 = !DILocation(line: 6, column: 33, scope: !20)
!35 = !DILocalVariable(name: "colour", scope: !20, file: !3, line: 7, type: !5)
!36 = !DILocation(line: 7, column: 12, scope: !20)
!37 = !DILocalVariable(name: "add", scope: !20, file: !3, line: 8, type: !38)
!38 = distinct !DICompositeType(tag: DW_TAG_class_type, scope: !20, file: !3, line: 8, size: 32, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !39)
!39 = !{!40}
!40 = !DIDerivedType(tag: DW_TAG_member, name: "first", scope: !38, file: !3, line: 8, baseType: !41, size: 32)
!41 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !26, size: 32)
!42 = !DILocation(line: 8, column: 10, scope: !20)
!43 = !DILocation(line: 8, column: 16, scope: !20)
!44 = !DILocalVariable(name: "at", scope: !45, file: !3, line: 9, type: !30)
!45 = distinct !DILexicalBlock(scope: !20, file: !3, line: 9, column: 5)
!46 = !DILocation(line: 9, column: 16, scope: !45)
!47 = !DILocation(line: 9, column: 10, scope: !45)
!48 = !DILocation(line: 9, column: 29, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !3, line: 9, column: 5)
!50 = !DILocation(line: 9, column: 5, scope: !45)
!51 = !DILocation(line: 10, column: 13, scope: !52)
!52 = distinct !DILexicalBlock(scope: !49, file: !3, line: 10, column: 13)
!53 = !DILocation(line: 10, column: 31, scope: !52)
!54 = !DILocation(line: 10, column: 35, scope: !52)
!55 = !{!"branch_weights", i32 1048575, i32 1}
!56 = !DILocation(line: 10, column: 25, scope: !52)
!57 = !DILocation(line: 10, column: 21, scope: !52)
!58 = !DILocation(line: 9, column: 38, scope: !49)
!59 = !DILocation(line: 9, column: 42, scope: !49)
!60 = !DILocation(line: 9, column: 36, scope: !49)
!61 = !DILocation(line: 9, column: 5, scope: !49)
!62 = distinct !{!62, !50, !63, !64}
!63 = !DILocation(line: 10, column: 41, scope: !45)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 11, column: 25, scope: !20)
!66 = !DILocation(line: 11, column: 19, scope: !20)
!67 = !DILocation(line: 11, column: 17, scope: !20)
!68 = !DILocation(line: 12, column: 1, scope: !20)
!69 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ4mainENK3$_0clEi", scope: !38, file: !3, line: 8, type: !70, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, declaration: !74, retainedNodes: !24)
!70 = !DISubroutineType(types: !71)
!71 = !{null, !72, !23}
!72 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !73, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!73 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !38)
!74 = !DISubprogram(name: "operator()", scope: !38, file: !3, line: 8, type: !70, scopeLine: 8, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit)
!75 = !DILocalVariable(name: "this", arg: 1, scope: !69, type: !76, flags: DIFlagArtificial | DIFlagObjectPointer)
!76 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !73, size: 32)
!77 = !DILocation(line: 0, scope: !69)
!78 = !DILocalVariable(name: "by", arg: 2, scope: !69, file: !3, line: 8, type: !23)
!79 = !DILocation(line: 8, column: 24, scope: !69)
!80 = !DILocation(line: 8, column: 45, scope: !69)
!81 = !DILocation(line: 8, column: 30, scope: !69)
!82 = !{i64 4}
!83 = !DILocation(line: 8, column: 36, scope: !69)
!84 = !DILocation(line: 8, column: 42, scope: !69)
!85 = !DILocation(line: 8, column: 49, scope: !69)
!86 = distinct !DISubprogram(name: "twice<int>", linkageName: "_Z5twiceIiET_S0_", scope: !3, file: !3, line: 3, type: !87, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, templateParams: !89, retainedNodes: !24)
!87 = !DISubroutineType(types: !88)
!88 = !{!23, !23}
!89 = !{!90}
!90 = !DITemplateTypeParameter(name: "T", type: !23)
!91 = !DILocalVariable(name: "x", arg: 1, scope: !86, file: !3, line: 3, type: !23)
!92 = !DILocation(line: 3, column: 30, scope: !86)
!93 = !DILocation(line: 3, column: 42, scope: !86)
!94 = !DILocation(line: 3, column: 46, scope: !86)
!95 = !DILocation(line: 3, column: 44, scope: !86)
!96 = !DILocation(line: 3, column: 35, scope: !86)
