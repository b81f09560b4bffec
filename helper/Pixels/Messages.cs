using System.Runtime.Serialization;

// src/helper/pixel-protocol.ts describes the fields.
namespace DshComputer
{
    [DataContract]
    public sealed class EncodeArgs
    {
        [DataMember] public int frame;
        [DataMember] public Box region;
        [DataMember] public double scale;
        [DataMember] public int maxPixels;
        [DataMember] public int maxSide;
        [DataMember] public string format;
        [DataMember] public Mark[] marks;
        [DataMember] public Crosshair crosshair;
        [DataMember] public bool textOnly;
        [DataMember] public double stretch;
    }

    [DataContract]
    public sealed class Mark
    {
        [DataMember] public string label;
        [DataMember] public Box bounds;
    }

    [DataContract]
    public sealed class Crosshair
    {
        [DataMember] public int x;
        [DataMember] public int y;
    }

    [DataContract]
    public sealed class EncodeResult
    {
        [DataMember] public string base64;
        [DataMember] public int width;
        [DataMember] public int height;
        [DataMember] public Box bounds;
    }

    [DataContract]
    public sealed class CutoutArgs
    {
        [DataMember] public int frame;
        [DataMember] public Box region;
    }

    [DataContract]
    public sealed class CutoutResult
    {
        [DataMember] public int frame;
        [DataMember] public Box bounds;
        [DataMember] public string hash;
    }

    [DataContract]
    public sealed class BoxesArgs
    {
        [DataMember] public int frame;
    }

    [DataContract]
    public sealed class BoxesResult
    {
        [DataMember] public Box[] boxes;
        [DataMember] public Box[] wells;
        [DataMember] public Box[] underlines;
        [DataMember] public TickBox[] ticks;
    }

    [DataContract]
    public sealed class TickBox
    {
        [DataMember] public Box bounds;
        [DataMember] public bool isChecked;
    }

    [DataContract]
    public sealed class SignaturesArgs
    {
        [DataMember] public int frame;
        [DataMember] public Box[] regions;
    }

    [DataContract]
    public sealed class SignaturesResult
    {
        [DataMember] public string[] signatures;
    }

    [DataContract]
    public sealed class CompareArgs
    {
        [DataMember] public int before;
        [DataMember] public int after;
        [DataMember] public Box region;
    }

    [DataContract]
    public sealed class CompareResult
    {
        [DataMember] public double share;
        [DataMember(EmitDefaultValue = false)] public Box bounds;
    }
}
