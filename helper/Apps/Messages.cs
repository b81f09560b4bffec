using System.Collections.Generic;
using System.Runtime.Serialization;

namespace DshComputer
{
    [DataContract]
    public sealed class InstalledArgs
    {
        /// <summary>Exe names to look up among the registered and the system's own programs.</summary>
        [DataMember] public string[] exes;

        /// <summary>Adds every registered exe.</summary>
        [DataMember] public bool registered;
    }

    [DataContract]
    public sealed class InstalledResult
    {
        [DataMember] public List<InstalledApp> apps;
    }

    [DataContract]
    public sealed class InstalledApp
    {
        [DataMember] public string name;

        /// <summary>What ShellExecuteEx takes to start it.</summary>
        [DataMember] public string command;
        [DataMember(EmitDefaultValue = false)] public bool console;
    }

    [DataContract]
    public sealed class LaunchArgs
    {
        [DataMember] public string command;
        [DataMember] public string file;
    }

    [DataContract]
    public sealed class FolderResult
    {
        [DataMember] public bool folder;

        /// <summary>What would open the file, as far as Windows tells. It has no pid.</summary>
        [DataMember(EmitDefaultValue = false)] public AppInfo defaultApp;
    }

    [DataContract]
    public sealed class LaunchResult
    {
        /// <summary>0 when the shell handed the request to a running process.</summary>
        [DataMember] public int pid;
    }
}
