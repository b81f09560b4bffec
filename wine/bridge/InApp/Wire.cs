using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace DshComputer.InApp;

/// <summary>A request is an array: the references to let go, one of these, the window, and then the arguments.</summary>
internal enum Operation { Root, Read, Children, Branch, Parent, ElementAt, Focused, Pattern, Call, DescribeControls, ReadAccessible }

/// <summary>An object that stays in the app.</summary>
internal sealed class Reference(int id)
{
    public int Id => id;
}

/// <summary>An exception, as COM would carry it.</summary>
internal sealed class Thrown(int hresult)
{
    public int HResult => hresult;
}

/// <summary>The messages between the bridge and a WPF app. Each is its length, and one value.</summary>
internal static class Wire
{
    private enum Tag : byte { Null, Boolean, Int32, Double, String, Int32Array, DoubleArray, Array, Reference, Thrown }

    /// <summary>Of the app's pipe, and of an event that exists for as long as the app serves it.</summary>
    public static string NameFor(int processId) => $"dsh-computer-wpf-{processId}";

    public static void Send(Stream pipe, object? value)
    {
        using var message = new MemoryStream();
        using var writer = new BinaryWriter(message);
        writer.Write(0);
        Write(writer, value);
        message.Position = 0;
        writer.Write((int)message.Length - sizeof(int));
        pipe.Write(message.GetBuffer(), 0, (int)message.Length);
    }

    /// <summary>Throws an IOException once the other side has gone.</summary>
    public static object? Receive(Stream pipe)
    {
        using var reader = new BinaryReader(pipe, Encoding.UTF8, leaveOpen: true);
        using var message = new BinaryReader(new MemoryStream(reader.ReadBytes(reader.ReadInt32())));
        return Read(message);
    }

    private static void Write(BinaryWriter writer, object? value)
    {
        writer.Write((byte)TagOf(value));
        switch (value)
        {
            case bool flag:
                writer.Write(flag);
                break;
            case int number:
                writer.Write(number);
                break;
            case double number:
                writer.Write(number);
                break;
            case Reference reference:
                writer.Write(reference.Id);
                break;
            case Thrown thrown:
                writer.Write(thrown.HResult);
                break;
            case string text:
                // Unit by unit, since an encoding would replace half a surrogate pair.
                writer.Write(text.Length);
                writer.Write(MemoryMarshal.AsBytes(text.AsSpan()));
                break;
            case Array items:
                writer.Write(items.Length);
                foreach (object? item in items)
                {
                    Write(writer, item);
                }

                break;
        }
    }

    private static Tag TagOf(object? value) => value switch
    {
        null => Tag.Null,
        bool => Tag.Boolean,
        int => Tag.Int32,
        double => Tag.Double,
        string => Tag.String,
        int[] => Tag.Int32Array,
        double[] => Tag.DoubleArray,
        object[] => Tag.Array,
        Reference => Tag.Reference,
        Thrown => Tag.Thrown,
        _ => throw new NotSupportedException($"A {value.GetType()} cannot be sent."),
    };

    private static object? Read(BinaryReader reader) => (Tag)reader.ReadByte() switch
    {
        Tag.Null => null,
        Tag.Boolean => reader.ReadBoolean(),
        Tag.Int32 => reader.ReadInt32(),
        Tag.Double => reader.ReadDouble(),
        Tag.String => new string(MemoryMarshal.Cast<byte, char>(reader.ReadBytes(reader.ReadInt32() * sizeof(char)))),
        Tag.Int32Array => ReadArray<int>(reader),
        Tag.DoubleArray => ReadArray<double>(reader),
        Tag.Array => ReadArray<object?>(reader),
        Tag.Reference => new Reference(reader.ReadInt32()),
        Tag.Thrown => new Thrown(reader.ReadInt32()),
        _ => throw new InvalidDataException(),
    };

    private static T[] ReadArray<T>(BinaryReader reader)
    {
        var items = new T[reader.ReadInt32()];
        for (int index = 0; index < items.Length; index++)
        {
            items[index] = (T)Read(reader)!;
        }

        return items;
    }
}
