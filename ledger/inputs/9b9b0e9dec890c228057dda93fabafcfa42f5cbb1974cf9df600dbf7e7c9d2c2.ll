target triple = "nvptx64-nvidia-cuda"
define i32 @__nvvm_reflect(i8* %key) alwaysinline {
key0.0:
  %at0.0 = getelementptr i8, i8* %key, i64 0
  %letter0.0 = load i8, i8* %at0.0
  switch i8 %letter0.0, label %key1.0 [ i8 95, label %key0.1 ]
key0.1:
  %at0.1 = getelementptr i8, i8* %key, i64 1
  %letter0.1 = load i8, i8* %at0.1
  switch i8 %letter0.1, label %key1.0 [ i8 95, label %key0.2 ]
key0.2:
  %at0.2 = getelementptr i8, i8* %key, i64 2
  %letter0.2 = load i8, i8* %at0.2
  switch i8 %letter0.2, label %key1.0 [ i8 67, label %key0.3 ]
key0.3:
  %at0.3 = getelementptr i8, i8* %key, i64 3
  %letter0.3 = load i8, i8* %at0.3
  switch i8 %letter0.3, label %key1.0 [ i8 85, label %key0.4 ]
key0.4:
  %at0.4 = getelementptr i8, i8* %key, i64 4
  %letter0.4 = load i8, i8* %at0.4
  switch i8 %letter0.4, label %key1.0 [ i8 68, label %key0.5 ]
key0.5:
  %at0.5 = getelementptr i8, i8* %key, i64 5
  %letter0.5 = load i8, i8* %at0.5
  switch i8 %letter0.5, label %key1.0 [ i8 65, label %key0.6 ]
key0.6:
  %at0.6 = getelementptr i8, i8* %key, i64 6
  %letter0.6 = load i8, i8* %at0.6
  switch i8 %letter0.6, label %key1.0 [ i8 95, label %key0.7 ]
key0.7:
  %at0.7 = getelementptr i8, i8* %key, i64 7
  %letter0.7 = load i8, i8* %at0.7
  switch i8 %letter0.7, label %key1.0 [ i8 65, label %key0.8 ]
key0.8:
  %at0.8 = getelementptr i8, i8* %key, i64 8
  %letter0.8 = load i8, i8* %at0.8
  switch i8 %letter0.8, label %key1.0 [ i8 82, label %key0.9 ]
key0.9:
  %at0.9 = getelementptr i8, i8* %key, i64 9
  %letter0.9 = load i8, i8* %at0.9
  switch i8 %letter0.9, label %key1.0 [ i8 67, label %key0.10 ]
key0.10:
  %at0.10 = getelementptr i8, i8* %key, i64 10
  %letter0.10 = load i8, i8* %at0.10
  switch i8 %letter0.10, label %key1.0 [ i8 72, label %key0.11 ]
key0.11:
  %at0.11 = getelementptr i8, i8* %key, i64 11
  %letter0.11 = load i8, i8* %at0.11
  switch i8 %letter0.11, label %key1.0 [ i8 0, label %key0.12 ]
key0.12:
  ret i32 200
key1.0:
  %at1.0 = getelementptr i8, i8* %key, i64 0
  %letter1.0 = load i8, i8* %at1.0
  switch i8 %letter1.0, label %key2.0 [ i8 95, label %key1.1 ]
key1.1:
  %at1.1 = getelementptr i8, i8* %key, i64 1
  %letter1.1 = load i8, i8* %at1.1
  switch i8 %letter1.1, label %key2.0 [ i8 95, label %key1.2 ]
key1.2:
  %at1.2 = getelementptr i8, i8* %key, i64 2
  %letter1.2 = load i8, i8* %at1.2
  switch i8 %letter1.2, label %key2.0 [ i8 67, label %key1.3 ]
key1.3:
  %at1.3 = getelementptr i8, i8* %key, i64 3
  %letter1.3 = load i8, i8* %at1.3
  switch i8 %letter1.3, label %key2.0 [ i8 85, label %key1.4 ]
key1.4:
  %at1.4 = getelementptr i8, i8* %key, i64 4
  %letter1.4 = load i8, i8* %at1.4
  switch i8 %letter1.4, label %key2.0 [ i8 68, label %key1.5 ]
key1.5:
  %at1.5 = getelementptr i8, i8* %key, i64 5
  %letter1.5 = load i8, i8* %at1.5
  switch i8 %letter1.5, label %key2.0 [ i8 65, label %key1.6 ]
key1.6:
  %at1.6 = getelementptr i8, i8* %key, i64 6
  %letter1.6 = load i8, i8* %at1.6
  switch i8 %letter1.6, label %key2.0 [ i8 95, label %key1.7 ]
key1.7:
  %at1.7 = getelementptr i8, i8* %key, i64 7
  %letter1.7 = load i8, i8* %at1.7
  switch i8 %letter1.7, label %key2.0 [ i8 70, label %key1.8 ]
key1.8:
  %at1.8 = getelementptr i8, i8* %key, i64 8
  %letter1.8 = load i8, i8* %at1.8
  switch i8 %letter1.8, label %key2.0 [ i8 84, label %key1.9 ]
key1.9:
  %at1.9 = getelementptr i8, i8* %key, i64 9
  %letter1.9 = load i8, i8* %at1.9
  switch i8 %letter1.9, label %key2.0 [ i8 90, label %key1.10 ]
key1.10:
  %at1.10 = getelementptr i8, i8* %key, i64 10
  %letter1.10 = load i8, i8* %at1.10
  switch i8 %letter1.10, label %key2.0 [ i8 0, label %key1.11 ]
key1.11:
  ret i32 0
key2.0:
  %at2.0 = getelementptr i8, i8* %key, i64 0
  %letter2.0 = load i8, i8* %at2.0
  switch i8 %letter2.0, label %key3.0 [ i8 95, label %key2.1 ]
key2.1:
  %at2.1 = getelementptr i8, i8* %key, i64 1
  %letter2.1 = load i8, i8* %at2.1
  switch i8 %letter2.1, label %key3.0 [ i8 95, label %key2.2 ]
key2.2:
  %at2.2 = getelementptr i8, i8* %key, i64 2
  %letter2.2 = load i8, i8* %at2.2
  switch i8 %letter2.2, label %key3.0 [ i8 67, label %key2.3 ]
key2.3:
  %at2.3 = getelementptr i8, i8* %key, i64 3
  %letter2.3 = load i8, i8* %at2.3
  switch i8 %letter2.3, label %key3.0 [ i8 85, label %key2.4 ]
key2.4:
  %at2.4 = getelementptr i8, i8* %key, i64 4
  %letter2.4 = load i8, i8* %at2.4
  switch i8 %letter2.4, label %key3.0 [ i8 68, label %key2.5 ]
key2.5:
  %at2.5 = getelementptr i8, i8* %key, i64 5
  %letter2.5 = load i8, i8* %at2.5
  switch i8 %letter2.5, label %key3.0 [ i8 65, label %key2.6 ]
key2.6:
  %at2.6 = getelementptr i8, i8* %key, i64 6
  %letter2.6 = load i8, i8* %at2.6
  switch i8 %letter2.6, label %key3.0 [ i8 95, label %key2.7 ]
key2.7:
  %at2.7 = getelementptr i8, i8* %key, i64 7
  %letter2.7 = load i8, i8* %at2.7
  switch i8 %letter2.7, label %key3.0 [ i8 80, label %key2.8 ]
key2.8:
  %at2.8 = getelementptr i8, i8* %key, i64 8
  %letter2.8 = load i8, i8* %at2.8
  switch i8 %letter2.8, label %key3.0 [ i8 82, label %key2.9 ]
key2.9:
  %at2.9 = getelementptr i8, i8* %key, i64 9
  %letter2.9 = load i8, i8* %at2.9
  switch i8 %letter2.9, label %key3.0 [ i8 69, label %key2.10 ]
key2.10:
  %at2.10 = getelementptr i8, i8* %key, i64 10
  %letter2.10 = load i8, i8* %at2.10
  switch i8 %letter2.10, label %key3.0 [ i8 67, label %key2.11 ]
key2.11:
  %at2.11 = getelementptr i8, i8* %key, i64 11
  %letter2.11 = load i8, i8* %at2.11
  switch i8 %letter2.11, label %key3.0 [ i8 95, label %key2.12 ]
key2.12:
  %at2.12 = getelementptr i8, i8* %key, i64 12
  %letter2.12 = load i8, i8* %at2.12
  switch i8 %letter2.12, label %key3.0 [ i8 68, label %key2.13 ]
key2.13:
  %at2.13 = getelementptr i8, i8* %key, i64 13
  %letter2.13 = load i8, i8* %at2.13
  switch i8 %letter2.13, label %key3.0 [ i8 73, label %key2.14 ]
key2.14:
  %at2.14 = getelementptr i8, i8* %key, i64 14
  %letter2.14 = load i8, i8* %at2.14
  switch i8 %letter2.14, label %key3.0 [ i8 86, label %key2.15 ]
key2.15:
  %at2.15 = getelementptr i8, i8* %key, i64 15
  %letter2.15 = load i8, i8* %at2.15
  switch i8 %letter2.15, label %key3.0 [ i8 0, label %key2.16 ]
key2.16:
  ret i32 1
key3.0:
  %at3.0 = getelementptr i8, i8* %key, i64 0
  %letter3.0 = load i8, i8* %at3.0
  switch i8 %letter3.0, label %key4.0 [ i8 95, label %key3.1 ]
key3.1:
  %at3.1 = getelementptr i8, i8* %key, i64 1
  %letter3.1 = load i8, i8* %at3.1
  switch i8 %letter3.1, label %key4.0 [ i8 95, label %key3.2 ]
key3.2:
  %at3.2 = getelementptr i8, i8* %key, i64 2
  %letter3.2 = load i8, i8* %at3.2
  switch i8 %letter3.2, label %key4.0 [ i8 67, label %key3.3 ]
key3.3:
  %at3.3 = getelementptr i8, i8* %key, i64 3
  %letter3.3 = load i8, i8* %at3.3
  switch i8 %letter3.3, label %key4.0 [ i8 85, label %key3.4 ]
key3.4:
  %at3.4 = getelementptr i8, i8* %key, i64 4
  %letter3.4 = load i8, i8* %at3.4
  switch i8 %letter3.4, label %key4.0 [ i8 68, label %key3.5 ]
key3.5:
  %at3.5 = getelementptr i8, i8* %key, i64 5
  %letter3.5 = load i8, i8* %at3.5
  switch i8 %letter3.5, label %key4.0 [ i8 65, label %key3.6 ]
key3.6:
  %at3.6 = getelementptr i8, i8* %key, i64 6
  %letter3.6 = load i8, i8* %at3.6
  switch i8 %letter3.6, label %key4.0 [ i8 95, label %key3.7 ]
key3.7:
  %at3.7 = getelementptr i8, i8* %key, i64 7
  %letter3.7 = load i8, i8* %at3.7
  switch i8 %letter3.7, label %key4.0 [ i8 80, label %key3.8 ]
key3.8:
  %at3.8 = getelementptr i8, i8* %key, i64 8
  %letter3.8 = load i8, i8* %at3.8
  switch i8 %letter3.8, label %key4.0 [ i8 82, label %key3.9 ]
key3.9:
  %at3.9 = getelementptr i8, i8* %key, i64 9
  %letter3.9 = load i8, i8* %at3.9
  switch i8 %letter3.9, label %key4.0 [ i8 69, label %key3.10 ]
key3.10:
  %at3.10 = getelementptr i8, i8* %key, i64 10
  %letter3.10 = load i8, i8* %at3.10
  switch i8 %letter3.10, label %key4.0 [ i8 67, label %key3.11 ]
key3.11:
  %at3.11 = getelementptr i8, i8* %key, i64 11
  %letter3.11 = load i8, i8* %at3.11
  switch i8 %letter3.11, label %key4.0 [ i8 95, label %key3.12 ]
key3.12:
  %at3.12 = getelementptr i8, i8* %key, i64 12
  %letter3.12 = load i8, i8* %at3.12
  switch i8 %letter3.12, label %key4.0 [ i8 83, label %key3.13 ]
key3.13:
  %at3.13 = getelementptr i8, i8* %key, i64 13
  %letter3.13 = load i8, i8* %at3.13
  switch i8 %letter3.13, label %key4.0 [ i8 81, label %key3.14 ]
key3.14:
  %at3.14 = getelementptr i8, i8* %key, i64 14
  %letter3.14 = load i8, i8* %at3.14
  switch i8 %letter3.14, label %key4.0 [ i8 82, label %key3.15 ]
key3.15:
  %at3.15 = getelementptr i8, i8* %key, i64 15
  %letter3.15 = load i8, i8* %at3.15
  switch i8 %letter3.15, label %key4.0 [ i8 84, label %key3.16 ]
key3.16:
  %at3.16 = getelementptr i8, i8* %key, i64 16
  %letter3.16 = load i8, i8* %at3.16
  switch i8 %letter3.16, label %key4.0 [ i8 0, label %key3.17 ]
key3.17:
  ret i32 1
key4.0:
  ret i32 0
}
