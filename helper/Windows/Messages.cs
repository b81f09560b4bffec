using System.Collections.Generic;
using System.Runtime.Serialization;

namespace DshComputer
{
    [DataContract]
    public sealed class WindowsArgs
    {
        /// <summary>Adds main windows that are hidden, as a tray app's is.</summary>
        [DataMember] public bool includeHidden;
    }

    [DataContract]
    public sealed class WindowsResult
    {
        [DataMember] public List<WindowInfo> windows;
        [DataMember] public List<WindowInfo> overlays;
        [DataMember] public int foreground;
        [DataMember] public int[] setAside;
    }

    [DataContract]
    public sealed class WindowInfo
    {
        [DataMember] public int id;
        [DataMember] public string title;
        [DataMember] public string className;
        [DataMember] public string kind;
        [DataMember] public int thread;
        [DataMember] public int owner;
        [DataMember] public Box bounds;
        [DataMember] public bool enabled;
        [DataMember] public bool hidden;
        [DataMember] public bool minimized;
        [DataMember] public bool maximized;
        [DataMember] public AppInfo app;
        [DataMember(EmitDefaultValue = false)] public bool dialogBox;
        [DataMember(EmitDefaultValue = false)] public bool runBox;
        [DataMember(EmitDefaultValue = false)] public bool frameless;
    }

    [DataContract]
    public sealed class AppInfo
    {
        [DataMember] public int pid;
        [DataMember(EmitDefaultValue = false)] public int parentPid;
        [DataMember] public string name;
        [DataMember] public string path;
        [DataMember(EmitDefaultValue = false)] public string aumid;
        [DataMember(EmitDefaultValue = false)] public string[] args;
    }

    [DataContract]
    public sealed class WindowArgs
    {
        [DataMember] public int window;
        [DataMember] public string op;
        [DataMember] public Box bounds;
    }
}
